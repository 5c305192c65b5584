import type { Element, Node } from "../html/nodes.ts";
import type { Page } from "../html/page.ts";
import { headlineOf } from "./headline.ts";
import { branchOf } from "./lineage.ts";
import { namesOf } from "./names.ts";

const CHROME = /bread-?crumb|(?:^|[\s_-])(?:nav|navbar|navigation|menu|footer|logo|modal|popup)(?:$|[\s_-])/i;
const ROLES = new Set(
  "navigation menu menubar search toolbar tooltip dialog alertdialog banner contentinfo".split(" "),
);

/** Whether the node is in the menus and other furniture that a site puts on every page. */
export function isChrome(node: Node, page: Page, headline: Node | undefined = headlineOf(page)): boolean {
  return branchOf(node, headline).some(isFurniture);
}

export function isFurniture(box: Element): boolean {
  return box.name === "nav" || box.name === "footer" || CHROME.test(namesOf(box));
}

/** Whether its role makes it a menu, a dialog, the site's banner or the like. */
export function hasFurnitureRole(box: Element): boolean {
  return ROLES.has(box.attribute("role") ?? "");
}
