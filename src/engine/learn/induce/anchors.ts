import type { Element } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { literal } from "../../selectors/xpath/index.ts";
import { COSTS } from "./costs.ts";

/** An XPath, and what it holds on to. Spare selectors are of use only if their anchors differ. */
export interface Path {
  xpath: string;
  anchor: "attribute" | "container" | "caption" | "structure" | "data";
  /** The attribute values in it. */
  names: string[];
  /** The page's text in it. */
  texts: string[];
  /** How likely it is to fail on other pages; see `COSTS`. */
  cost: number;
  /** For a path that cuts text: the one whose first match it cuts, and whether at words that are no caption. */
  cut?: { from: string; atProse: boolean };
}

/** What the paths to a node are for. */
export interface Setting {
  page: Page;
  /** The row that paths are relative to. */
  row?: Element;
  /** Whether the path is to match many elements. */
  isList: boolean;
  /** A person's example must be learnt somehow, so frail anchors will do where there are no others. */
  isTaught: boolean;
  /** Whether these words speak of the field. */
  prefers(words: string): boolean;
}

/** One XPath step that names an element by an attribute. */
export interface Step {
  xpath: string;
  /** The attribute's value, or the part of it, that the step relies on. */
  name: string;
  cost: number;
}

const NAMING_ATTRIBUTES = ["data-testid", "data-test-id", "data-test", "data-qa", "data-cy", "id", "data-role", "name"];
/** Only for taught selectors: a discovered schema is for the pages that have no structured data. */
const MARKUP_ATTRIBUTES = ["itemprop", "property", "rel"];
/** How many of one element's classes are looked at, and how many of its names are tried. */
const MAX_CLASSES = 12;
const MAX_STEPS = 3;
const ITEM_NUMBER = /(?:^|[a-z_-])\d{4,}(?:$|[_-])/i;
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
    ".*-(?:xs|sm|md|lg|xl)|(?:[a-z]{1,2}-)(?:size|color|text|spacing)-.*|typography.*|notranslate",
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

/** The classes that a page's elements have, by tag. */
const classesOf = perPage((page: Page): Map<string, string[]> => {
  const byTag = new Map<string, Set<string>>();
  for (const element of page.elementsWithAttribute("class")) {
    byTag.set(element.name, (byTag.get(element.name) ?? new Set<string>()).add(element.attribute("class") ?? ""));
  }
  return new Map(
    [...byTag].map(([tag, lists]) => [tag, [...new Set([...lists].flatMap((list) => list.split(/\s+/)))]]),
  );
});

/**
 * The shortest test that finds this class and no other, and the names that it holds. An item of a list may have more
 * classes than its like, so it is never found by all of them.
 */
function classTest(token: string, element: Element, { page, isList }: Setting): [test: string, name: string] {
  const written = element.attribute("class") ?? "";
  if (written === token && !isList) return [`@class=${literal(written)}`, written];
  const others = classesOf(page).get(element.name) ?? [];
  const isPartOfAnother = others.some((other) => other !== token && other.includes(token));
  if (!isPartOfAnother && token.length > 3) return [`contains(@class,${literal(token)})`, token];
  const list = /[\t\n\r]/.test(written) ? "normalize-space(@class)" : "@class";
  return [`contains(concat(" ",${list}," "),${literal(` ${token} `)})`, token];
}

function classSteps(element: Element, setting: Setting): Step[] {
  const written = element.attribute("class") ?? "";
  const tokens = [...new Set(written.split(/\s+/))].filter(Boolean).slice(0, MAX_CLASSES);
  return tokens.flatMap((token) => {
    // CSS modules append a hash that changes with each build, and keep the author's name before it.
    const stem = /^([a-zA-Z][a-zA-Z_-]{1,45}__)(?=.*[A-Z\d])[\w-]{5}$/.exec(token)?.[1];
    const name = stem ?? token;
    if (!isStable(name) && !setting.isTaught) return [];
    const [test, held] = stem ? [`contains(@class,${literal(stem)})`, stem] : classTest(token, element, setting);
    return [{ xpath: `${tagOf(element)}[${test}]`, name: held, cost: isStable(name) ? COSTS.class : COSTS.frail }];
  });
}

function attributeSteps(element: Element, attributes: string[], costOf: (name: string) => number): Step[] {
  return attributes.flatMap((attribute) => {
    const name = element.attribute(attribute) ?? "";
    if (!/^[ -~]{1,70}$/.test(name)) return [];
    return [{ xpath: `${tagOf(element)}[@${attribute}=${literal(name)}]`, name, cost: costOf(name) }];
  });
}

/** The ways to name an element, those first that are likeliest to hold on other pages and after the next build. */
export function stepsFor(element: Element, setting: Setting): Step[] {
  const named = attributeSteps(element, NAMING_ATTRIBUTES, (name) => (isStable(name) ? 0 : COSTS.frail));
  const steps = setting.isTaught
    ? [...named, ...attributeSteps(element, MARKUP_ATTRIBUTES, () => COSTS.class)]
    : named.filter(({ name }) => isStable(name));
  return [...steps, ...classSteps(element, setting)]
    .filter(({ name }) => !ITEM_NUMBER.test(name))
    .map((step) => ({ ...step, cost: step.cost + (setting.prefers(step.name) ? 0 : COSTS.unrelated) }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MAX_STEPS);
}

export function pathOf(anchor: Path["anchor"], xpath: string, cost: number, ...steps: Step[]): Path {
  return { anchor, xpath, names: steps.map(({ name }) => name), texts: [], cost };
}
