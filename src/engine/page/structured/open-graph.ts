// https://ogp.me
import type { Element } from "../html/nodes.ts";
import type { Page } from "../html/page.ts";
import { addProperty, type Item } from "./item.ts";
import { resolveIfLink } from "./links.ts";
import { attributeLiteral, namesIn } from "./markup.ts";
import { OPEN_GRAPH_TYPE } from "./vocabulary.ts";

const KEY = /^(?:og|article|book|books|business|event|fb|music|place|product|profile|restaurant|video):./;

/** The Open Graph keys that a meta element sets, under `property` as the protocol says or under `name`. */
export function openGraphKeys(meta: Element): string[] {
  const written = `${meta.attribute("property") ?? ""} ${meta.attribute("name") ?? ""}`;
  return written.includes(":") ? namesIn(written.toLowerCase()).filter((key) => KEY.test(key)) : [];
}

/** One item whose properties are the keys, or none. A repeated key keeps its values in order. */
export function readOpenGraph(page: Page): Item[] {
  const item: Item = { syntax: "OPEN_GRAPH", types: [OPEN_GRAPH_TYPE], properties: new Map() };
  for (const meta of page.elementsByName("meta")) {
    for (const key of openGraphKeys(meta)) {
      const literal = attributeLiteral(meta, "content") ?? attributeLiteral(meta, "value");
      if (literal) addProperty(item, key, { ...literal, text: resolveIfLink(key, literal.text, page.baseUrl) });
    }
  }
  return item.properties.size > 0 ? [item] : [];
}
