import { type Attribute, extract, type PageType, parsePage } from "../../../src/engine/index.ts";

export function jsonLd(type: string, properties: object) {
  const item = { "@context": "https://schema.org", "@type": type, ...properties };
  return `<script type="application/ld+json">${JSON.stringify(item)}</script>`;
}

export function pageOf(html: string, path = "/page") {
  return parsePage(html.includes("<html") ? html : `<html lang="en-GB">${html}`, { url: `https://example.com${path}` });
}

export function attribute(
  origin: Attribute["origin"],
  name: string,
  xpaths: string[],
  more: { type?: Attribute["type"]; within?: string } = {},
): Attribute {
  const selectors = xpaths.map((expression) => ({ language: "XPATH" as const, expression, within: more.within }));
  return { name, type: more.type ?? "TEXT", origin, selectors };
}

export function read(html: string, attributes: Attribute[] = [], pageType: PageType = "PRODUCT") {
  const extraction = extract(pageOf(html), { pageType, attributes });
  const why = (field: string, row: number | null = null) =>
    extraction.evidence.find((one) => one.field === field && one.row === row);
  return { ...extraction, why };
}
