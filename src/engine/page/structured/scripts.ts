import type { Element } from "../html/nodes.ts";
import { type Page, perPage } from "../html/page.ts";

const JSON_LD = /^\s*application\/ld\+json\s*(?:;|$)/i;

export function isJsonLd(script: Element): boolean {
  return JSON_LD.test(script.attribute("type") ?? "");
}

/** The scripts with code or state. JSON-LD is a source of its own. */
export const plainScriptsOf: (page: Page) => Element[] = perPage((page: Page): Element[] =>
  page.elementsByName("script").filter((script) => !isJsonLd(script)),
);
