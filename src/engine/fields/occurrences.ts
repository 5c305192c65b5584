import { contains, type Node, type ParentNode, sizeOf } from "../page/html/nodes.ts";
import { type Page, perPage, perPageAnd } from "../page/html/page.ts";
import { isHidden, lineOf } from "../page/html/text.ts";
import { lettersOf } from "../values/words.ts";
import type { Raw } from "./field.ts";
import type { Kind, Scalar } from "./kind.ts";
import { readRaw, textIn } from "./reading.ts";
import { URL_ATTRIBUTES } from "./url-kinds.ts";

/** A visible element, or a run of text that shares its element with others. */
interface Spot {
  node: Node;
  /** Characters other than white space. */
  length: number;
}

/** In characters: the most that may stand around a value in its node, such as a label or a unit. */
const MAX_FRAME = 60;
/** In nodes. It keeps a value from being sought again in every wrapper around a large subtree. */
const MAX_SHORT_SIZE = 80;
/** A value that a page repeats more often than this is judged by its first places. */
const MAX_OCCURRENCES = 100;

const spotsOf = perPage((page: Page): Spot[] => {
  const spots: Spot[] = [];
  const measure = (parent: ParentNode): number => {
    let total = 0;
    for (const node of parent.children) {
      if (node.kind === "comment" || (node.kind === "element" && isHidden(node))) continue;
      const length = node.kind === "text" ? node.data.replace(/\s+/g, "").length : measure(node);
      if (length > 0 && (node.kind === "element" || parent.children.length > 1)) spots.push({ node, length });
      total += length;
    }
    return total;
  };
  measure(page.document);
  return spots;
});

const lettersAt = perPageAnd((node: Node): string => lettersOf(lineOf(node)));

function shows(kind: Kind, raw: Raw, value: Scalar, page: Page): boolean {
  const outcome = readRaw(kind, raw, page);
  return outcome.status === "VALID" && kind.same(outcome.value as Scalar, value);
}

/**
 * What must be cut from the start of a node's text for the rest to read as the value: "" if nothing, a label such as
 * "SKU:", or undefined if the node does not show the value.
 */
export function leadIn(kind: Kind, node: Node, value: Scalar, page: Page): string | undefined {
  const text = textIn(node, kind);
  if (shows(kind, { text, node }, value, page)) return "";
  if (kind.type === "URL") return undefined;
  const before = kind.verbatim && text.endsWith(` ${value}`) ? text.slice(0, -String(value).length).trim() : "";
  const label = /^[^:：#(]{0,40}[:：#(]/.exec(text)?.[0];
  // More than three words before a value are a sentence, not a label.
  const leads = [label, before.split(" ").length <= 3 ? before : undefined];
  return leads.find((lead) => lead && shows(kind, { text: text.slice(lead.length), node }, value, page));
}

function placesFor(kind: Kind, value: Scalar, page: Page, scope: Node): Node[] {
  if (kind.type === "URL") {
    const holders = [...page.elementsByName("img"), ...page.elementsByName("a")].filter((holder) =>
      contains(scope, holder),
    );
    return holders.flatMap((holder) => holder.attributeNodes().filter(({ name }) => URL_ATTRIBUTES.includes(name)));
  }
  const size = kind.verbatim ? String(value).replace(/\s+/g, "").length : 0;
  const nodes = spotsOf(page)
    .filter(({ node, length }) => contains(scope, node) && length >= size * 0.6 && length <= size * 1.7 + MAX_FRAME)
    .map(({ node }) => node)
    .filter((node) => node.kind !== "element" || sizeOf(node) <= MAX_SHORT_SIZE + size);
  const opening = lettersOf(String(value)).slice(0, 30);
  return nodes.filter((node) => {
    const letters = lettersAt(node, page);
    return kind.verbatim ? letters.includes(opening) : kind.type !== "NUMBER" || /\p{Nd}/u.test(letters);
  });
}

/** The nodes that show a value, however they format it. An inner node comes before the elements around it. */
export function occurrencesOf(kind: Kind, value: Scalar, page: Page, scope: Node = page.document): Node[] {
  const found: Node[] = [];
  for (const node of placesFor(kind, value, page, scope)) {
    if (leadIn(kind, node, value, page) !== undefined && found.push(node) === MAX_OCCURRENCES) break;
  }
  return found;
}
