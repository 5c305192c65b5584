import type { Element } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { stringValue } from "../../page/html/text.ts";
import { childElementsOf, elementsIn } from "../../page/html/walking.ts";

export interface Formula {
  /** Empty for a drawing of a formula whose source stands beside it. */
  tex: string;
  isDisplayed: boolean;
}

/** The boxes in which KaTeX, MathJax and MediaWiki put a formula's source together with its drawing. */
const RENDERED = /(?:^|\s)(?:katex(?:-display)?|mwe-math-element|MathJax(?:_\w+)?)(?:\s|$)/;
const FORMULA_CLASS = /(?:^|[\s_-])(?:math|latex|tex|arithmatex|equation)(?:$|[\s_-])/i;
/** TeX that a script has yet to draw. Each part stops at the next opening mark, which keeps the search linear. */
const DELIMITED = /(\\\((?:(?!\\\().){1,2000}?\\\)|\\\[(?:(?!\\\[).){1,2000}?\\\]|\$\$[^$]{1,2000}\$\$)/s;
const ACCENTS = new Map(
  Object.entries({
    "^": "hat",
    ˆ: "hat",
    "¯": "bar",
    "‾": "bar",
    "→": "vec",
    "\u20d7": "vec",
    "~": "tilde",
    "˙": "dot",
  }),
);

function token(element: Element): string {
  // U+2061 to U+2064 are operators that show nothing, such as "invisible times".
  const text = stringValue(element)
    .replace(/[\u2061-\u2064]/g, "")
    .replace(/[\\{}%#&_$]/g, (sign) => (sign === "\\" ? "\\backslash " : `\\${sign}`));
  if (element.name === "mtext" || element.name === "ms") return text.trim() && `\\text{${text}}`;
  return /^[a-z]{2,}$/i.test(text.trim()) ? `\\mathrm{${text.trim()}}` : text.trim();
}

/** Presentation MathML as TeX. Signs stay in Unicode, which KaTeX and MathJax both read. */
function texOf(element: Element): string {
  if (/^(?:annotation|mphantom)/.test(element.name)) return "";
  const parts = childElementsOf(element).map(texOf);
  if (parts.length === 0) return token(element);
  const [first = "", second = "", third = ""] = parts;
  const base = childElementsOf(childElementsOf(element)[0] ?? null).length > 0 ? `{${first}}` : first;
  switch (element.name) {
    case "mfrac":
      return /^0[a-z]*$/.test(element.attribute("linethickness") ?? "")
        ? `{${first} \\atop ${second}}`
        : `\\frac{${first}}{${second}}`;
    case "msqrt":
      return `\\sqrt{${parts.join("")}}`;
    case "mroot":
      return `\\sqrt[${second}]{${first}}`;
    case "mover":
      return ACCENTS.has(second) ? `\\${ACCENTS.get(second)}{${first}}` : `\\overset{${second}}{${first}}`;
    case "munder":
      return `\\underset{${second}}{${first}}`;
    case "msup":
      return `${base}^{${second}}`;
    case "msub":
      return `${base}_{${second}}`;
    case "msubsup":
    case "munderover":
      return `${base}_{${second}}^{${third}}`;
    case "mmultiscripts": {
      const split = childElementsOf(element).findIndex(({ name }) => name === "mprescripts");
      const scripts = (some: string[]): string => some.map((one, at) => one && `${"_^"[at % 2]}{${one}}`).join("");
      if (split < 0) return base + scripts(parts.slice(1));
      return `{}${scripts(parts.slice(split + 1))}${base}${scripts(parts.slice(1, split))}`;
    }
    case "mfenced":
      return `${element.attribute("open") ?? "("}${parts.join(",")}${element.attribute("close") ?? ")"}`;
    case "mtable":
      return `\\begin{matrix}${parts.join(" \\\\ ")}\\end{matrix}`;
    case "mtr":
      return parts.join(" & ");
    default:
      return parts.join("");
  }
}

function fromMathMl(math: Element): Formula {
  const source = elementsIn(math).find(
    (one) => one.name === "annotation" && /tex$/i.test(one.attribute("encoding") ?? ""),
  );
  const tex = source ? stringValue(source) : (math.attribute("alttext") ?? texOf(math));
  return { tex, isDisplayed: math.attribute("display") === "block" };
}

function isTexScript(element: Element): boolean {
  return element.name === "script" && /^math\/tex/i.test(element.attribute("type") ?? "");
}

/** MathJax 2 puts a preview and a drawing before the script that holds the source. */
function precedesSource({ nextSibling }: Element): boolean {
  return [nextSibling, nextSibling?.nextSibling].some((node) => node?.kind === "element" && isTexScript(node));
}

/** The formula that an element is, however it is drawn. */
export function formulaAt(element: Element): Formula | undefined {
  const { name } = element;
  if (name === "math") return fromMathMl(element);
  if (isTexScript(element)) {
    return { tex: stringValue(element), isDisplayed: /display/.test(element.attribute("type") ?? "") };
  }
  const classes = element.attribute("class") ?? "";
  if (name === "img") {
    const tex = FORMULA_CLASS.test(classes) ? element.attribute("alt") : undefined;
    return tex ? { tex, isDisplayed: false } : undefined;
  }
  if (name !== "mjx-container" && !RENDERED.test(classes)) return undefined;
  if (precedesSource(element)) return { tex: "", isDisplayed: false };
  const math = elementsIn(element).find((one) => one.name === "math");
  const formula = math && fromMathMl(math);
  return formula && { ...formula, isDisplayed: formula.isDisplayed || /display/i.test(classes) };
}

const drawsTex = perPage((page: Page): boolean =>
  page
    .elementsByName("script")
    .some((script) => /mathjax|katex/i.test(script.attribute("src") ?? stringValue(script).slice(0, 500))),
);

/** A text in parts, with the TeX that the page's scripts would draw as formulas. */
export function withFormulas(text: string, parent: Element, page: Page): (string | Formula)[] {
  if (!/\\[([]|\$\$/.test(text)) return [text];
  if (!drawsTex(page) && !FORMULA_CLASS.test(parent.attribute("class") ?? "")) return [text];
  return text
    .split(DELIMITED)
    .map((part, at) => (at % 2 ? { tex: part.slice(2, -2), isDisplayed: part[1] !== "(" } : part));
}
