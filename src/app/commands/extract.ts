import { once } from "node:events";
import { extract } from "../../engine/extract.ts";
import { needsRendering, otherPageType } from "../../engine/gate/index.ts";
import type { Page } from "../../engine/html/page.ts";
import { templateOf } from "../../engine/page-types/index.ts";
import { createPageReader } from "../offline/page-reader.ts";
import type { SchemaFile } from "../offline/schema-file.ts";
import { InputFailure } from "../terminal/input-failure.ts";
import { complain, warn } from "../terminal/messages.ts";
import { pageTypeOf } from "../terminal/page-type.ts";
import { startProgress } from "../terminal/progress.ts";
import { tableOf } from "../terminal/table.ts";

export interface ExtractOptions {
  type?: string;
  url?: string;
  schema?: string;
  json?: boolean;
}

/** Extracts each input in turn. One that fails is reported, and sets the exit code, while the others go on. */
export async function extractPages(inputs: string[], options: ExtractOptions): Promise<void> {
  const askedFor = pageTypeOf(options.type);
  const schema: SchemaFile = options.schema
    ? await (await import("../offline/schema-file.ts")).readSchemaFile(options.schema, askedFor)
    : { pageType: askedFor ?? "PRODUCT", attributes: [] };
  const asJson = options.json || !process.stdout.isTTY;
  const reader = createPageReader(options.url);
  const progress = startProgress(inputs.length);

  for (const [index, input] of inputs.entries()) {
    const page = await reader.read(input);
    progress.clear();
    if (page instanceof InputFailure) {
      complain(input, page.message);
      if (asJson) await print(JSON.stringify({ input, failure: { code: page.code, message: page.message } }));
    } else {
      await print(report(input, page, schema, asJson));
    }
    progress.show(index + 1);
  }
  await reader.close();
}

function report(input: string, page: Page, schema: SchemaFile, asJson: boolean): string {
  const { pageType } = schema;
  const extraction = extract(page, schema);
  const warning = otherPageType(page, pageType);
  if (warning) warn(input, `${warning} See --type.`);
  if (needsRendering(page))
    warn(input, "The page is an empty shell that scripts fill in. Save it from a browser, or render it in a workflow.");
  if (asJson)
    return JSON.stringify({ input, url: page.url.startsWith("file:") ? null : page.url, pageType, ...extraction });
  const extras = new Set(templateOf(pageType).flatMap(({ name, scored }) => (scored ? [] : name)));
  return tableOf(input, extraction, extras, process.stdout.columns || 100);
}

async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, "drain");
}
