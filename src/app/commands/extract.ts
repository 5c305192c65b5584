import { once } from "node:events";
import { extractDetected } from "../../engine/extract/detect/auto.ts";
import { extract } from "../../engine/extract/extract.ts";
import type { Extraction } from "../../engine/extract/extraction.ts";
import { needsRendering } from "../../engine/extract/gate/index.ts";
import type { Page } from "../../engine/page/html/page.ts";
import { definitionOf, nameOf as pageTypeName, type TypeSpec, templateOf } from "../../engine/page-types/index.ts";
import { select } from "../../engine/selectors/xpath/index.ts";
import { doubtOfType } from "../../services/jobs/extraction/warnings.ts";
import { createPageReader, nameOf } from "../offline/page-reader.ts";
import { InputFailure } from "../terminal/input-failure.ts";
import { complain, warn } from "../terminal/messages.ts";
import { askedTypeOf, type TypeOptions } from "../terminal/page-type.ts";
import { startProgress } from "../terminal/progress.ts";
import { tableOf } from "../terminal/table.ts";

export interface ExtractOptions extends TypeOptions {
  url?: string;
  schema?: string;
  minConfidence?: number;
  json?: boolean;
}

interface Extractor {
  pageType: TypeSpec | "AUTO";
  read(page: Page): Extraction & { pageType: TypeSpec };
}

/** Extracts each input in turn. One that fails is reported, and sets the exit code, while the others go on. */
export async function extractPages(inputs: string[], options: ExtractOptions): Promise<void> {
  const extractor = await extractorFor(options);
  const asJson = options.json || !process.stdout.isTTY;
  const { pageType } = extractor;
  const reader = createPageReader(options.url, typeof pageType === "string" ? pageType : pageType.base);
  const progress = startProgress(inputs.length);

  for (const [index, input] of inputs.entries()) {
    for await (const read of reader.read(input)) {
      const { page, record } = read;
      progress.clear();
      if (page instanceof InputFailure) {
        const { code, message } = page;
        complain(nameOf(input, read), message);
        if (asJson) await print(JSON.stringify({ input, url: record, failure: { code, message } }));
      } else {
        await print(report({ input, name: nameOf(input, read) }, page, extractor, asJson));
      }
    }
    progress.show(index + 1);
  }
  await reader.close();
}

async function extractorFor({ minConfidence, schema: path, ...type }: ExtractOptions): Promise<Extractor> {
  const askedFor = await askedTypeOf(type, "AUTO");
  if (askedFor === "AUTO") {
    if (path) throw new Error("A schema belongs to one page type, so --schema does not go with --type auto.");
    return { pageType: askedFor, read: (page) => extractDetected(page, minConfidence) };
  }
  const pageType = askedFor ?? "PRODUCT";
  if (!path) return { pageType, read: (page) => ({ pageType, ...extract(page, { pageType, minConfidence }) }) };
  const { extractWith, readSchemaFile } = await import("../offline/schema-file.ts");
  const schema = await readSchemaFile(path, askedFor);
  return {
    pageType: schema.pageType,
    read: (page) => ({ pageType: schema.pageType, ...extractWith(schema, page, minConfidence) }),
  };
}

function report(
  { input, name }: { input: string; name: string },
  page: Page,
  extractor: Extractor,
  asJson: boolean,
): string {
  const { pageType: spec, ...extraction } = extractor.read(page);
  const pageType = pageTypeName(spec);
  for (const hint of hintsOn(page, spec, extraction)) warn(name, hint);
  if (asJson) return JSON.stringify({ input, url: hasAddress(page) ? page.url : null, pageType, ...extraction });
  const extras = new Set(templateOf(spec).flatMap((field) => (field.scored ? [] : field.name)));
  const heading = extractor.pageType === "AUTO" ? `${name} (${pageType.toLowerCase()})` : name;
  return tableOf(heading, extraction, extras, process.stdout.columns || 100);
}

function hasAddress(page: Page): boolean {
  return !page.url.startsWith("file:");
}

/** Why values may be missing or wrong, and what to do about it. */
function* hintsOn(page: Page, pageType: TypeSpec, extraction: Extraction): Generator<string> {
  const otherType = doubtOfType({ pageType: pageTypeName(pageType), extraction });
  if (otherType) yield `${otherType} See --type.`;
  if (needsRendering(page))
    yield "The page is an empty shell that scripts fill in. Save it from a browser, or render it in a workflow.";
  const isRelative = (href: string): boolean =>
    !href.startsWith("#") && URL.parse(href, page.baseUrl)?.protocol === "file:";
  if (definitionOf(pageType).list && !hasAddress(page) && select(page, "//a/@href").some(isRelative))
    yield "The page has relative links and does not say where it came from, so rows may be missing. Give its address with --url.";
}

async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, "drain");
}
