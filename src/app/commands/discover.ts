import { basename, resolve } from "node:path";
import { z } from "zod";
import type { Values } from "../../engine/extract/extraction.ts";
import { valueAtPath } from "../../engine/fields/records.ts";
import { learn } from "../../engine/learn/learn.ts";
import { teach } from "../../engine/learn/teach.ts";
import type { Page } from "../../engine/page/html/page.ts";
import { nameOf as pageTypeName, type TypeSpec, templateOf } from "../../engine/page-types/index.ts";
import { attributesIn, EMPTY_SCHEMA, type Schema } from "../../engine/schema/schema.ts";
import { readJsonFile } from "../offline/json-file.ts";
import { createPageReader, nameOf } from "../offline/page-reader.ts";
import { schemaFileText } from "../offline/schema-file.ts";
import { InputFailure } from "../terminal/input-failure.ts";
import { complain, warn } from "../terminal/messages.ts";
import { askedTypeOf, type TypeOptions } from "../terminal/page-type.ts";

export interface DiscoverOptions extends TypeOptions {
  examples?: string;
}

const SHAPE = 'Give each example page\'s values under its name, as in {"kettle.html": {"price": 19.99}}.';
/** With a leading zero it is a code, and no number. */
const QUOTED_NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/;
const isObject = (value: unknown): boolean => typeof value === "object" && value !== null && !Array.isArray(value);
const examplesFile = z.record(z.string(), z.custom<Values>(isObject, SHAPE), SHAPE);

/** Prints a schema for `selvage extract --schema`. Whatever could not be read or learnt is named, and sets the exit code. */
export async function discoverSchema(inputs: string[], options: DiscoverOptions): Promise<void> {
  const pageType = (await askedTypeOf(options)) ?? "PRODUCT";
  const examples = options.examples ? Object.entries(await readJsonFile(options.examples, examplesFile)) : [];
  const pages = await readAll(inputs);
  const names = [...new Set([...inputs, ...pages.keys()])];
  const named = examples.map(([name, values]) => ({ input: inputNamed(name, names), values }));
  const { schema } = learn(taughtSchema(named, pages, pageType), {
    pageType,
    shared: false,
    pages: [...pages.values()],
  });
  if (attributesIn(schema).length === 0)
    throw new Error(`No ${pageTypeName(pageType)} field was found. Check the type, or give --examples.`);
  console.log(schemaFileText(pageType, schema));
}

/** An example names its page by its path or URL, or by a file name that only one input has. */
function inputNamed(name: string, inputs: readonly string[]): string {
  const exact = inputs.filter((input) => resolve(input) === resolve(name));
  const [match, rival] = exact.length > 0 ? exact.slice(0, 1) : inputs.filter((input) => basename(input) === name);
  if (!match || rival)
    throw new Error(`The example "${name}" is ${rival ? "more than one" : "none"} of the pages given.`);
  return match;
}

async function readAll(inputs: readonly string[]): Promise<Map<string, Page>> {
  const reader = createPageReader();
  const pages = new Map<string, Page>();
  for (const input of inputs) {
    for await (const read of reader.read(input)) {
      if (read.page instanceof InputFailure) complain(nameOf(input, read), read.page.message);
      else pages.set(read.record ?? input, read.page);
    }
  }
  await reader.close();
  return pages;
}

function taughtSchema(
  named: { input: string; values: Values }[],
  pages: Map<string, Page>,
  pageType: TypeSpec,
): Schema {
  const examples = named.flatMap((example) => {
    const page = pages.get(example.input);
    return page ? { ...example, page } : [];
  });
  if (examples.length === 0) return EMPTY_SCHEMA;
  const others = [...pages.values()].filter((page) => !examples.some((example) => example.page === page));
  const { schema, unlearnt } = teach(EMPTY_SCHEMA, { pageType, examples, others });
  for (const { example, message } of unlearnt) complain(examples[example]?.input ?? "", message);
  for (const { name, type } of attributesIn(schema)) {
    const given = examples.flatMap(({ values }) => valueAtPath(values, name) ?? []);
    const isOwn = !templateOf(pageType).some((field) => field.name === name.split(".")[0]);
    if (isOwn && type.startsWith("TEXT") && given.every((value) => QUOTED_NUMBER.test(String(value))))
      warn(name, "It is learnt as text, because its examples are quoted. For a number, take the quotation marks off.");
  }
  return schema;
}
