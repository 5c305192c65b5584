import type { Element, Node } from "../page/html/nodes.ts";
import type { Page } from "../page/html/page.ts";
import { isNeighbour } from "../page/visible/neighbours.ts";
import type { Selector } from "../schema/attribute.ts";
import { captionOf, captionsOn } from "../schema/captions.ts";
import { isKnownPosition, isOtherPosition, newObjections, positionsOf } from "../schema/context.ts";
import { isKeptOff } from "../schema/upgrade.ts";
import { anatomyOf } from "../selectors/anatomy.ts";
import { selectNodes } from "../selectors/xpath/index.ts";
import type { SelectorSignals } from "./selector-signals.ts";

/** Unlike a class, such a name means the same in the next design. */
const DECLARED = /^\/\/[\w*-]+\[@(?:name|property|itemprop|data-test(?:-?id)?|data-qa)="[^"]*"\](?:\/@\w+)?$/;
/** How many of the elements around a node must be where they were, for its position to be the same. */
const SAME_LEVELS = 2;

/** The node that a selector read its value from, also where it cut the value out of a longer text. */
export function nodeReadBy(selector: Selector, { node }: { node?: Node }, page: Page, row?: Element): Node | undefined {
  const path = !node && selector.language === "XPATH" && anatomyOf(selector.expression).cutFrom;
  return path ? selectNodes(page, path, row)[0] : node;
}

function holdsCaption({ language, expression }: Selector): boolean {
  return (
    language === "XPATH" && anatomyOf(expression).literals.some(({ text, isName }) => !isName && /\p{L}{2}/u.test(text))
  );
}

/** How the surroundings of what a selector read compare with those that it was learnt in. */
export function contextSignals(
  selector: Selector,
  found: { page: Page; row?: Element; node?: Node; objectionsAt(node: Node): string[] },
): SelectorSignals {
  const { context, language, expression } = selector;
  const { page, row } = found;
  const declared =
    language === "DATA_PATH" ||
    DECLARED.test(language === "XPATH" ? (anatomyOf(expression).cutFrom ?? expression) : "");
  const signals = { declared, sameCaption: holdsCaption(selector), keptOff: isKeptOff(selector, page) };
  const node = context?.positions.length ? nodeReadBy(selector, found, page, row) : undefined;
  if (!context || !node) return signals;

  const caption = context.captions.length > 0 && !signals.sameCaption ? captionOf(node, page, row) : undefined;
  const sameCaption = signals.sameCaption || (caption !== undefined && context.captions.includes(caption));
  const otherCaption = !sameCaption && context.captions.length > 0;
  const positions = positionsOf(node, page, row);
  const samePosition = positions.slice(0, SAME_LEVELS).every((position) => isKnownPosition(position, context));
  const isMoved = !samePosition && !row && !context.objections;
  return {
    ...signals,
    sameCaption,
    samePosition,
    otherCaption,
    captionElsewhere: otherCaption && context.captions.some((known) => captionsOn(page).has(known)),
    otherPosition: !sameCaption && !declared && positions.some((position) => isOtherPosition(position, context)),
    refused: newObjections(found.objectionsAt(node), context).length > 0 || (isMoved && isNeighbour(node, page)),
  };
}
