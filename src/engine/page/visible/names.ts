import type { AttributeTable } from "../html/attributes.ts";
import type { Element, Node } from "../html/nodes.ts";
import { elementOf } from "./lineage.ts";

/** Besides its classes, these say what an element is. Sites whose classes are generated keep their names for tests. */
const NAMING = /^(?:id$|itemprop$|data-(?:test|qa|hook|automation))/;
/** Classes for styles that read like names: "overflow-hidden" hides no box, and "bg-brand" is no brand. */
const STYLE =
  /(?<!\S)(?:overflow-|backdrop-|aspect-video|is-(?:style|layout|type|provider)-|(?:bg|text|border|ring|fill|btn)-brand|[\w-]*[:[/])\S*/;
/** What a box has or lacks is not what it is, as in "has-sidebar". For a price, tax and stock, it is the point. */
const POSSESSION = /(?<![a-zA-Z]|price[_-])(?:has|with|without|not?)[_-](?!tax|vat|gst|stock|in[_-]stock|avail)\S*/;
/** Blog and shop software lists an entry's subjects among its classes, as in "post tag-recipes". */
const SUBJECT =
  /(?<!\S)(?:product_)?(?:tag|cat|category|format)-(?!list|link|name|title|desc|side|menu|nav|page|view|product)\S*/;
const INCIDENTAL = new RegExp([STYLE, POSSESSION, SUBJECT].map(({ source }) => source).join("|"), "g");
/** Words for a part or a wrapper, which leave a name its meaning: "brand-link" is a brand, and "brand-promise" is not. */
const PART = anyWord(`name|value|text|txt|label|title|heading|paragraph|link|logo|image|img|info|item|field|display
  wrap|wrapper|container|box|block|section|inner|content|page|store|desktop|mobile|root|row|line|holder|detail|num
  header|anchor|url`);
/** A modifier, as in "--large", and what a build tool has appended. */
const SUFFIX = /--.*|-sc-.*|__(?=.*[A-Z])[\w-]{5}$|[_-]*[a-zA-Z]*\d.*/;
/** In characters. */
const MAX_NAMES = 2000;
const MAX_WORDED = 400;

function withoutIncidental(classes: string): string {
  return classes.slice(0, MAX_NAMES).replace(INCIDENTAL, "");
}

/** The names that the page's author gave an element, or the one that a text is in, as they are written. */
export function namesOf(node: Node): string {
  const element = elementOf(node);
  if (!element?.attributeCount) return "";
  const { attributeTable: table, firstAttribute: first, attributeCount, memos } = element;
  if (memos.names !== undefined) return memos.names;
  let names = withoutIncidental(element.attribute("class") ?? "");
  for (let row = first; row < first + attributeCount; row++)
    if (NAMING.test(table.nameAt(row))) names += ` ${table.valueAt(row).slice(0, MAX_NAMES)}`;
  memos.names = names.trimStart();
  return memos.names;
}

/** "postBody main_text" becomes "post body main text". */
export function wordsInNames(names: string): string {
  return names
    .slice(0, MAX_WORDED)
    .replace(/([a-z])(?=[A-Z])/g, "$1 ")
    .toLowerCase()
    .replace(/[^a-z]+/g, " ")
    .trim();
}

/** A page repeats its names, and all its elements share one table of attributes. */
const nameWords = new WeakMap<AttributeTable, Map<string, string>>();

/** An element's names as lower-case words with spaces between. */
export function nameWordsOf(element: Element): string {
  const names = namesOf(element);
  if (names === "") return "";
  const known = nameWords.get(element.attributeTable) ?? new Map<string, string>();
  const words = known.get(names) ?? wordsInNames(names);
  nameWords.set(element.attributeTable, known.set(names, words));
  return words;
}

/** Those of its classes alone, for an element whose id names a subject, as a heading's does. */
export function classWordsOf(element: Element): string {
  return wordsInNames(withoutIncidental(element.attribute("class") ?? ""));
}

/** Matches any of these words, or its plural, in what `nameWordsOf` gives. A bar or a line break parts them. */
export function anyWord(words: string): RegExp {
  return new RegExp(`(?:^| )(?:${words.replace(/\n\s*/g, "|")})s?(?: |$)`);
}

/** Whether a name calls something what a pattern matches, and does not go on to say that it is something else. */
export function isCalled(names: string, pattern: RegExp): boolean {
  const isPlain = (name: string): boolean => {
    const match = pattern.exec(name);
    const rest = match && wordsInNames(name.slice(match.index + match[0].length, MAX_WORDED).replace(SUFFIX, ""));
    return rest?.split(" ").every((word) => word.length < 3 || PART.test(word)) === true;
  };
  return pattern.test(names) && names.split(/\s+/).some(isPlain);
}
