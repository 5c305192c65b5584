import type { Signals } from "../../../fields/field.ts";
import type { Element, Node } from "../../../page/html/nodes.ts";
import { type Page, perPage } from "../../../page/html/page.ts";
import { adjacent, elementsIn } from "../../../page/html/walking.ts";
import { nearestBoxes } from "../../../page/visible/lineage.ts";
import { runAt, runsOf } from "../../../page/visible/runs.ts";
import { isAtMost } from "../../../page/visible/sizes.ts";
import { markupAround, type Phrase, phrasesOf } from "../../facts/phrases.ts";
import type { Naming } from "./naming.ts";

/** In characters. */
const MAX_BESIDE_ICON = 30;
const ICON_NAMES = ["class", "src", "href", "xlink:href", "data-testid", "data-icon", "name"];

function namesOfIcon(icon: Element): string[] {
  return ICON_NAMES.map(
    (name) =>
      icon
        .attribute(name)
        ?.slice(-200)
        .replace(/^.*[/#]|\.\w+$/g, "") ?? "",
  );
}

/** The names of the picture or the empty element that stands right before a text. */
function iconBefore(node: Node, page: Page): string {
  const at = runAt(node, page);
  const [earlier = 0, text] = [runsOf(page)[at - 1]?.node.order, runsOf(page)[at]?.node];
  for (const box of text ? [text, ...nearestBoxes(text)] : []) {
    const before = adjacent(box, "previousSibling");
    if (before?.kind === "element" && before.order > earlier && isAtMost(before, "phrase"))
      return elementsIn(before).slice(0, 3).flatMap(namesOfIcon).join(" ");
  }
  return "";
}

/** The folders and the parameters of a link, which name what it leads to: /authors/ann-lee, ?genre=5. */
function namesInLink(href: string): string {
  const [path = "", query = ""] = href.replace(/^\w+:\/\/[^/]+/, "").split("?");
  return [...path.split("/").filter(Boolean).slice(0, -1), ...query.split("&").map((pair) => pair.split("=")[0])]
    .slice(0, 12)
    .join(" ");
}

/** The names in the markup around a text, by the signal that they give. */
function namesAround(phrase: Phrase, page: Page): Record<string, string> {
  const { names, boxNames, href } = markupAround(phrase, page);
  const isShort = phrase.text.length <= MAX_BESIDE_ICON && phrase.extent !== "piece";
  return {
    named: names,
    boxNamed: boxNames,
    linkNamed: href ? namesInLink(href.slice(0, 300)) : "",
    icon: isShort ? iconBefore(phrase.node, page) : "",
  };
}

/** The page's short texts, each with all the names around it. */
export const namedPhrasesOn = perPage((page: Page): { phrase: Phrase; names: string }[] =>
  phrasesOf(page).map((phrase) => ({
    phrase,
    names: Object.values(namesAround(phrase, page)).join(" "),
  })),
);

/** How far the markup around a text names the field. */
export function markupSignals(phrase: Phrase, { ofMarkup }: Naming, page: Page): Signals {
  return Object.fromEntries(
    Object.entries(namesAround(phrase, page)).map(([signal, names]) => [signal, ofMarkup(names)]),
  );
}
