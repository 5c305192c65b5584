import { parsePage } from "../../../src/engine/page/html/page.ts";
import { structuredData } from "../../../src/engine/page/structured/index.ts";

export const pageOf = (html: string) => parsePage(html, { url: "https://shop.example/lamps/arc" });

export const dataOf = (html: string) => structuredData(pageOf(html));

/** A JSON-LD block. A string goes in as it is, so that it can be faulty. */
export const block = (content: unknown) =>
  `<script type="application/ld+json">${typeof content === "string" ? content : JSON.stringify(content)}</script>`;

export const times = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => make(index)).join("");
