import { type DefaultTreeAdapterMap, parse } from "parse5";
import type { Node } from "../../../src/engine/page/html/nodes.ts";
import { parsePage } from "../../../src/engine/page/html/page.ts";

export const pageOf = (html: string | Uint8Array, contentType?: string) =>
  parsePage(html, { url: "https://shop.example/a/b", contentType });

const tag = (name: string, attributes: { name: string; value: string; prefix?: string }[], content: string[]) => {
  const written = attributes.map(
    ({ prefix, name, value }) => ` ${prefix ? `${prefix}:` : ""}${name.toLowerCase()}=${value}`,
  );
  return `<${name}${written.join("")}>${content.join("")}</${name}>`;
};

/** A tree written out with every tag, and with each text node in quotes. */
export function outline(node: Node): string {
  if (node.kind === "document") return node.children.map(outline).join("");
  if (node.kind === "element") return tag(node.name, node.attributeNodes(), node.children.map(outline));
  if (node.kind === "attribute") return `@${node.name}`;
  return node.kind === "text" ? `'${node.data}'` : `<!--${node.data}-->`;
}

/** The outline of the tree that parse5 builds. */
export function referenceOutline(html: string): string {
  const write = (node: DefaultTreeAdapterMap["childNode"]): string => {
    if ("tagName" in node) return tag(node.tagName.toLowerCase(), node.attrs, node.childNodes.map(write));
    return "value" in node ? `'${node.value}'` : "data" in node ? `<!--${node.data}-->` : "";
  };
  return parse(html).childNodes.map(write).join("");
}
