import type { Attributes } from "./attributes.ts";

/*
 * The kinds of element that the HTML Standard's tree construction (§13.2.6) tells apart, as bits of one number, so
 * that a tag is looked up once.
 */

export const SPECIAL = 1 << 0;
export const VOID = 1 << 1;
export const FORMATTING = 1 << 2;
export const HEADING = 1 << 3;
/** Its start tag ends an open paragraph. */
export const ENDS_PARAGRAPH = 1 << 4;
/** Its end tag also ends whatever is still open inside it. */
export const ENDS_CONTENTS = 1 << 5;
export const OPTIONAL_END = 1 << 6;
/** An end tag inside it cannot end an element outside it. */
export const SCOPE = 1 << 7;
export const TABLE_SCOPE = 1 << 8;
export const BUTTON_SCOPE = 1 << 9;
export const LIST_SCOPE = 1 << 10;
/** Formatting that is open outside it is not reopened inside. */
export const FORMATTING_SCOPE = 1 << 11;
export const HEAD_CONTENT = 1 << 12;
export const TABLE_PART = 1 << 13;
/** It holds only table parts; anything else is moved in front of the table. */
export const TABLE_FRAME = 1 << 14;
/** Its content is text up to its end tag. */
export const RAW_TEXT = 1 << 15;
/** Its start tag ends open SVG or MathML. */
export const ENDS_FOREIGN = 1 << 16;
/* These three are given to open elements by where they stand. */
export const SVG = 1 << 17;
export const MATHML = 1 << 18;
export const HOLDS_HTML = 1 << 19;
export const FOREIGN = SVG | MATHML;

const SECTIONS = `address article aside blockquote center details dir div dl fieldset figcaption figure footer header
  hgroup listing main menu nav ol pre search section summary ul`;

const MEMBERS: [kinds: number, names: string][] = [
  [SPECIAL | ENDS_PARAGRAPH | ENDS_CONTENTS, SECTIONS],
  [ENDS_PARAGRAPH | ENDS_CONTENTS, "dialog"],
  [SPECIAL | ENDS_PARAGRAPH, "dd dt form hr li p plaintext xmp"],
  [SPECIAL | ENDS_PARAGRAPH | HEADING | ENDS_FOREIGN, "h1 h2 h3 h4 h5 h6"],
  [SPECIAL | ENDS_CONTENTS, "applet button dd dt marquee object select"],
  [SPECIAL, "body frameset head"],
  [
    SPECIAL | VOID,
    "area base basefont bgsound br col embed frame hr img input keygen link meta param source track wbr",
  ],
  // Pages are read as a browser with scripting on reads them, which makes `noscript` raw text.
  [SPECIAL | RAW_TEXT, "iframe noembed noframes noscript plaintext script style textarea title xmp"],
  [FORMATTING, "a b big code em font i nobr s small strike strong tt u"],
  [OPTIONAL_END, "dd dt li optgroup option p rb rp rt rtc"],
  [SPECIAL | SCOPE | TABLE_SCOPE, "html table template"],
  [SCOPE | FORMATTING_SCOPE, "applet caption marquee object td template th"],
  // Since customizable selects, a `select` is a scope like the others and may hold any element.
  [SCOPE, "select"],
  [BUTTON_SCOPE, "button"],
  [LIST_SCOPE, "ol ul"],
  [HEAD_CONTENT, "base basefont bgsound link meta noframes script style template title"],
  [SPECIAL | TABLE_PART, "caption col colgroup tbody td tfoot th thead tr"],
  [TABLE_FRAME, "table tbody tfoot thead tr"],
  [
    ENDS_FOREIGN,
    `b big blockquote body br center code dd div dl dt em embed head hr i img li listing menu meta nobr ol p pre ruby s
    small span strike strong sub sup table tt u ul var`,
  ],
];

const KINDS = new Map<string, number>();
for (const [kinds, names] of MEMBERS) {
  for (const name of names.split(/\s+/)) KINDS.set(name, kindsOf(name) | kinds);
}

export function kindsOf(name: string): number {
  return KINDS.get(name) ?? 0;
}

export interface StartTag extends Attributes {
  name: string;
  kinds: number;
  selfClosing: boolean;
}
