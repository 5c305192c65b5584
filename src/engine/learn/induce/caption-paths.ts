import { contains, type Node, type Text } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { isHidden, stringValue } from "../../page/html/text.ts";
import { lineageOf } from "../../page/visible/lineage.ts";
import { isAtMost } from "../../page/visible/sizes.ts";
import { CAPTION_REACH, columnHeading, MAX_CAPTION } from "../../schema/captions.ts";
import { LONG_TEXT } from "../../schema/text-shape.ts";
import { literal } from "../../selectors/xpath/index.ts";
import { endsInColon } from "../../values/words.ts";
import { type Path, type Setting, tagOf } from "./anchors.ts";
import { COSTS } from "./costs.ts";
import { type Cut, folded } from "./cuts.ts";
import { isImplied, isRun, routeAcross, routeDown } from "./routes.ts";

const CAPTION_TAGS = /^(?:dt|th|label)$/;

/** The page's runs of text as XPath counts them, with whether a visitor sees each. */
const xpathRunsOf = perPage((page: Page): { run: Text; isSeen: boolean }[] => {
  const runs: { run: Text; isSeen: boolean }[] = [];
  const visit = (node: Node, isSeen: boolean): void => {
    if (node.kind === "text" && isRun(node)) runs.push({ run: node, isSeen });
    if (node.kind === "element") for (const child of node.children) visit(child, isSeen && !isHidden(node));
  };
  for (const child of page.document.children) visit(child, true);
  return runs;
});

function captionPath(xpath: string, text: string, cost: number): Path {
  return { anchor: "caption", xpath, names: [], texts: [text], cost };
}

function costOf(caption: string, looksLikeOne: boolean, { prefers }: Setting): number {
  if (prefers(caption)) return 0;
  return looksLikeOne || endsInColon(caption) ? COSTS.unrelated : COSTS.frail;
}

/** The step to a node by its whole text. No-break spaces around it are not relied on. */
function stepByText(node: Node, text: string): string {
  const test = text === text.trim() ? `normalize-space()=${literal(text)}` : `contains(.,${literal(text.trim())})`;
  if (node.kind === "element") return `//${tagOf(node)}[${test}]`;
  return `//${node.parent?.kind === "element" ? tagOf(node.parent) : "*"}/text()[${test}]`;
}

function branchOf(node: Node, other: Node): Node {
  let branch = node;
  while (branch.parent && !contains(branch.parent, other)) branch = branch.parent;
  return branch;
}

function fromCaption(run: Text, node: Node, runsBetween: number, setting: Setting): Path[] {
  const [own, target] = [branchOf(run, node), branchOf(node, run)];
  const isSmall = own.kind !== "element" || isAtMost(own, "pair");
  const whole = isSmall ? folded(stringValue(own)) : "";
  const text = folded(run.data);
  const looksLikeOne = lineageOf(run).some((box) => contains(own, box) && CAPTION_TAGS.test(box.name));
  const isAlone = whole.replace(/[\s:：]/g, "") === text.replace(/[\s:：]/g, "");
  const cost = costOf((isAlone ? whole : text).trim(), looksLikeOne, setting);
  const paths: Path[] = [];
  if (whole !== "" && whole.length <= MAX_CAPTION && !isImplied(target)) {
    const [across, down] = [routeAcross(own, target), routeDown(target, node, !setting.isList)];
    const next =
      setting.isList && target === node
        ? `/following-sibling::${node.kind === "element" ? tagOf(node) : "text()"}`
        : "";
    const levels = down.xpath.split("/").length - 1;
    const extra = (across.skipped + down.skipped + levels) * COSTS.step;
    paths.push(captionPath(stepByText(own, whole) + (next || across.xpath + down.xpath), whole.trim(), cost + extra));
  }
  const holdsOneRun = node.kind === "element" ? node.children.length === 1 : node.kind === "text";
  if (setting.isTaught && holdsOneRun && !setting.isList && !setting.row) {
    const xpath = `${stepByText(run, text)}/following::text()[normalize-space()][${runsBetween + 1}]`;
    paths.push(captionPath(xpath, text.trim(), cost + COSTS.structure + runsBetween * COSTS.step));
  }
  return paths;
}

/** By the text that stands before the node: the nearest words, and any just before those that speak of the field. */
export function byCaption(node: Node, setting: Setting): Path[] {
  // What stands before a cell is another column's, so its heading can only check what a selector reads.
  if (columnHeading(node, setting.page, setting.row)) return [];
  const runs = xpathRunsOf(setting.page);
  const last = runs.findLastIndex(({ run }) => run.order < node.order);
  const paths: Path[] = [];
  let isNearest = true;
  for (let back = 0; back <= CAPTION_REACH; back++) {
    const { run, isSeen } = runs[last - back] ?? {};
    if (!run || (setting.row && !contains(setting.row, run))) break;
    if (!isSeen || !/\p{L}{2}/u.test(run.data)) continue;
    const isShort = folded(run.data).length <= MAX_CAPTION;
    if (isShort && (isNearest || setting.prefers(run.data))) paths.push(...fromCaption(run, node, back, setting));
    isNearest = false;
  }
  return paths.filter(({ cost }) => setting.isTaught || cost < COSTS.frail);
}

/** By the caption in the node's own text, as in `<li>SKU: 123</li>`. */
export function byOpening(node: Node, { leads: [lead] }: Cut, setting: Setting): Path[] {
  const text = node.kind === "attribute" ? "" : folded(stringValue(node).slice(0, LONG_TEXT));
  const opening = lead && /\p{L}{2}/u.test(lead) ? lead : /^\p{L}[\p{L} .]{1,25}[:：#]/u.exec(text)?.[0];
  if (!opening || text === "") return [];
  const cost = costOf(opening, false, setting);
  const test = text.startsWith(opening)
    ? `starts-with(normalize-space(),${literal(opening)})`
    : `contains(.,${literal(opening)})`;
  const parent = node.parent?.kind === "element" ? tagOf(node.parent) : "*";
  // The elements around the node hold its text too, and may have its tag.
  const xpaths =
    node.kind === "element"
      ? [`//${tagOf(node)}[${test}]`, `//${tagOf(node)}[not(.//${tagOf(node)})][${test}]`]
      : [`//${parent}/text()[${test}]`];
  return setting.isTaught || cost < COSTS.frail ? xpaths.map((xpath) => captionPath(xpath, opening, cost)) : [];
}
