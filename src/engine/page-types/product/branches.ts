import type { Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { captionBeside } from "../common/caption-values.ts";
import { anyPattern } from "../common/patterns.ts";
import { isNamed } from "./place.ts";
import { STOCK_STEM } from "./words.ts";

// A chain's page also tells the stock of a branch, which says nothing of whether the product can be ordered there.

const BRANCH = anyPattern(
  "\\bin[ -]stores?\\b|\\b(?:at|in) (?:your|my|this|that|all|any|some|other|select(?:ed)?|nearby|local|\\d+)(?: \\S+){0,2} (?:stores?|branch(?:es)?|locations?)\\b",
  "\\bnear (?:you|me)\\b|\\bfor (?:\\S+ )?(?:pick[ -]?up|collection)\\b",
  "^(?:(?:store |curbside |free )?pick[ -]?up|collection|click (?:&|and|\\+) collect) ?:",
  "\\b(?:im markt|filialen?|abholung|en magasin|en tiendas?|in negozio|in de winkel|i butik)\\b",
);
/** A place by its name, as in "In stock at Leeds Central". */
const AT_PLACE =
  /\b(?:at|At) (?:our |the )?(?!(?:The|This|Our|Present|Moment|Supplier|Distributor|Manufacturer|Vendor)\b)\p{Lu}\p{Ll}/u;
const BRANCH_NAME =
  /(?:store|branch|filiale?)[_-]{0,2}(?:stock|availab|inventory|finder|locator|list)|pick-?up[_-]{0,2}(?:availab|stock|status)|(?<!has[_-])click[_-]?(?:and|n)?[_-]?collect/i;
/** Words that speak of ordering from the page, whatever else they speak of. */
const DISPATCH =
  /\bonline\b|deliver|\bship|d[ei]spatch|courier|website|warehouse|versand|lieferung|livraison|en ligne|\b(?:only|nur|uniquement|solo)\b(?! (?:noch )?\d)/i;

/** Whether words on stock are said of a branch, by themselves, by their caption or by the name of their box. */
export function isOfBranch(text: string, node: Node, page: Page): boolean {
  const clause = text.split(/[,.;!] | [-–|·] | \(/).find((part) => STOCK_STEM.test(part)) ?? text;
  const words = `${captionBeside(node, page) ?? ""} ${clause}`.trim();
  if (DISPATCH.test(words)) return false;
  return BRANCH.test(words) || AT_PLACE.test(words) || isNamed(node, BRANCH_NAME, page);
}
