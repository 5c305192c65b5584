import type { Raw } from "../fields/field.ts";
import type { Node, ParentNode, Text } from "../html/nodes.ts";
import { type Page, perPage } from "../html/page.ts";
import { isHidden, lineOf } from "../html/text.ts";
import { isChrome, isNeighbour } from "../visible/surroundings.ts";

const CAPTIONS = [
  "sku",
  "(?:item|product|article|stock|style) ?(?:number|no|nr|code|id|#)",
  "art(?:ikel|icle)?[.-]{0,2} ?(?:nummer|nr|no)|bestellnummer|varenummer|tuotenumero",
  "r[ée]f(?:[ée]rence|erencia|erência)?|code (?:article|produit)",
  "c[oó]d(?:igo|ice)?\\.?(?: d[eo]l?)? (?:producto|produto|prodotto|articolo|produs)",
  "(?:kod|numer) (?:produktu|artykułu)|артикул|код товара|商品番号|商品コード|货号",
];
const CAPTION = new RegExp(`^(?:${CAPTIONS.join("|")})(?![\\p{L}\\d])[\\s.:：#]*`, "iu");
const CODE = /^(?=.*\d)[a-z\d][\w./-]{2,39}$/i;
/** In characters, white space included. A longer text is prose. */
const MAX_RUN = 300;
/** The page's own code comes before those of a long list of other products. */
const MAX_CODES = 50;

const runsOf = perPage((page: Page): Text[] => {
  const runs: Text[] = [];
  const collect = (parent: ParentNode): void => {
    for (const child of parent.children) {
      if (child.kind === "text" && /[^\s:]/.test(child.data)) runs.push(child);
      else if (child.kind === "element" && !isHidden(child)) collect(child);
    }
  };
  collect(page.document);
  return runs;
});

function holderOf(run: Text): Node {
  return run.parent?.children.length === 1 ? run.parent : run;
}

/** The code after a caption such as "SKU" or "Item number", unless the page's own item shows several different ones. */
export function captionedSku(page: Page): Raw[] {
  const runs = runsOf(page);
  const found = runs.flatMap((run, at) => {
    if (run.data.length > MAX_RUN || !CAPTION.test(run.data.trimStart())) return [];
    const rest = lineOf(run).replace(CAPTION, "");
    const holder = rest === "" ? runs[at + 1] : run;
    const text = holder && (rest || lineOf(holder).replace(/^[:：#]\s*/, ""));
    return holder && text && CODE.test(text) ? [{ text, node: holderOf(holder) }] : [];
  });
  const own = found.slice(0, MAX_CODES).filter(({ node }) => !isChrome(node, page) && !isNeighbour(node, page));
  return own.every(({ text }) => text === own[0]?.text) ? own : [];
}
