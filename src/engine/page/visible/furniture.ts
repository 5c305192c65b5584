import type { Element, Node } from "../html/nodes.ts";
import type { Page } from "../html/page.ts";
import { headlineOf } from "./headline.ts";
import { branchOf } from "./lineage.ts";
import { namesOf } from "./names.ts";

const CHROME = /bread-?crumb|(?:^|[\s_-])(?:nav|navbar|navigation|menu|footer|logo|modal|popup)(?:$|[\s_-])/i;

/** Whether the node is in the menus and other furniture that a site puts on every page. */
export function isChrome(node: Node, page: Page, headline: Node | undefined = headlineOf(page)): boolean {
  return branchOf(node, headline).some(isFurniture);
}

export function isFurniture(box: Element): boolean {
  return box.name === "nav" || box.name === "footer" || CHROME.test(namesOf(box));
}
