import { once } from "node:events";
import { extract } from "../../engine/extract/extract.ts";
import type { Extraction } from "../../engine/extract/extraction.ts";
import { needsRendering, otherPageType } from "../../engine/extract/gate/index.ts";
import type { Page } from "../../engine/page/html/page.ts";
import { type PageType, templateOf } from "../../engine/page-types/index.ts";
import { createPageReader } from "../offline/page-reader.ts";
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

interface Extractor {
  pageType: PageType;
  read(page: Page): Extraction;
}

/** Extracts each input in turn. One that fails is reported, and sets the exit code, while the others go on. */
export async function extractPages(inputs: string[], options: ExtractOptions): Promise<void> {
  const extractor = await extractorFor(options);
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
      await print(report(input, page, extractor, asJson));
    }
    progress.show(index + 1);
  }
  await reader.close();
}

async function extractorFor({ type, schema: path }: ExtractOptions): Promise<Extractor> {
  const askedFor = pageTypeOf(type);
  const pageType = askedFor ?? "PRODUCT";
  if (!path) return { pageType, read: (page) => extract(page, { pageType }) };
  const { extractWith, readSchemaFile } = await import("../offline/schema-file.ts");
  const schema = await readSchemaFile(path, askedFor);
  return { pageType: schema.pageType, read: (page) => extractWith(schema, page) };
}

function report(input: string, page: Page, { pageType, read }: Extractor, asJson: boolean): string {
  const extraction = read(page);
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
