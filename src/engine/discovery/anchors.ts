import type { Element } from "../html/nodes.ts";
import { literal } from "../xpath/index.ts";

/** One XPath step that names an element by an attribute. */
export interface Step {
  xpath: string;
  /** The attribute's value, or the one class of it, that the step relies on. */
  name: string;
  /** A class may be on any number of elements; the other attributes are meant to single one out. */
  isClass: boolean;
}

/** Markup attributes such as itemprop are left out: a schema is for the pages that have no structured data. */
const NAMING_ATTRIBUTES = ["data-testid", "data-test-id", "data-test", "data-qa", "data-cy", "id", "data-role", "name"];
const READABLE = /^[a-z][a-z_-]{1,49}$/i;
/** Prefixes of styling libraries, and runs of capitals or consonants that no word has. */
const GENERATED = [
  /^(?:css|sc|jsx|jss|svelte|emotion|astro|ng)-/,
  /[a-z][A-Z]{2,}[a-z]|[A-Z][a-z]?[A-Z][a-z]?[A-Z][a-z]/,
  /^(?=[a-zA-Z]{5,6}$).+[A-Z]/,
  /[b-df-hj-np-tv-xz]{6}/i,
];
/** Classes that say how an element looks, or what state it is in, and not what it is. */
const PRESENTATIONAL = new RegExp(
  `^(?:${[
    "(?:text|font|bg|border|col|flex|grid|align|justify|items|gap|float|pull|is|has|no|[dwhu])-.*|[mp][trblxy]?-auto",
    ".*-(?:xs|sm|md|lg|xl)",
    "row|col|column|container|wrapper|inner|clearfix|flex|grid|block|inline|relative|absolute|left|right|center",
    "bold|small|large|first|last|odd|even|active|selected|open|visible|hidden|show|loaded|lazy|lazyload(?:ed)?",
  ].join("|")})$`,
);
/** Classes that a site sets by an item's stock, discount or category, which differ from page to page. */
const OF_ONE_ITEM =
  /(?:in|out|low|no)[_-]?(?:of)?[_-]?stock|sold[_-]?out|on[_-]?sale|^(?:product_)?(?:cat|category|tag)-/i;

function isStable(name: string): boolean {
  return READABLE.test(name) && ![...GENERATED, PRESENTATIONAL, OF_ONE_ITEM].some((pattern) => pattern.test(name));
}

/** Prefixed and foreign names would need a namespace in a browser. */
export function tagOf({ name }: Element): string {
  return /^[a-z][a-z\d-]*$/.test(name) && name !== "svg" && name !== "math" ? name : "*";
}

function classSteps(element: Element): Step[] {
  const written = element.attribute("class") ?? "";
  const list = /[\t\n\r]/.test(written) ? "normalize-space(@class)" : "@class";
  return [...new Set(written.split(/\s+/))].slice(0, 12).flatMap((token) => {
    // CSS modules append a hash that changes with each build, and keep the author's name before it.
    const stem = /^([a-zA-Z][a-zA-Z_-]{1,45}__)(?=.*[A-Z\d])[\w-]{5}$/.exec(token)?.[1];
    const name = stem ?? token;
    const test = stem ? `contains(@class,${literal(stem)})` : `contains(concat(" ",${list}," ")," ${token} ")`;
    return isStable(name) ? [{ xpath: `${tagOf(element)}[${test}]`, name, isClass: true }] : [];
  });
}

/** The ways to name an element that are likely to hold on the site's other pages and after its next build. */
export function stepsFor(element: Element): Step[] {
  const named = NAMING_ATTRIBUTES.flatMap((attribute) => {
    const name = element.attribute(attribute) ?? "";
    return isStable(name) ? [{ xpath: `${tagOf(element)}[@${attribute}=${literal(name)}]`, name, isClass: false }] : [];
  });
  return [...named, ...classSteps(element)];
}
