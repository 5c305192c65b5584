import type { Element } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf, stringValue } from "../../page/html/text.ts";
import { findItems } from "../../page/structured/index.ts";
import { findOffer, hasLinkList, ownTextOf } from "./own-text.ts";

/** Characters of a page's own text: a site's name and a notice or two. */
const SHELL_TEXT = 200;

const PROGRAM_TYPE = /^(?:|module|(?:text|application)\/(?:java|ecma)script)$/i;
/** The ids and tags at which frameworks draw an application. */
const MOUNT = /^_*(?:(?:react|vue|ng|q)[-_]?)?(?:app|root|app[-_]?root|application|next|nuxt|gatsby|svelte)$/i;
const CONTENT_TYPES = ["Product", "Article", "JobPosting", "Recipe", "Event", "ItemList"];

/** Whether the page is an empty shell, whose content comes by script. In doubt, it is not. */
export function needsRendering(page: Page): boolean {
  if (CONTENT_TYPES.some((type) => findItems(page, type).length > 0)) return false;
  const [body] = page.elementsByName("body");
  const { text, headings } = ownTextOf(page);
  if (!body || text.length > SHELL_TEXT || findOffer(text, page) !== undefined) return false;
  if (!hasPrograms(page) || hasLinkList(page)) return false;
  if (hasEmptyMount(page)) return headings.length === 0 || asksForScripts(page) || isPlaceholder(text, page);
  return isPlaceholder(lineOf(body), page);
}

function asksForScripts(page: Page): boolean {
  return page.elementsByName("noscript").some((notice) => /javascript/i.test(stringValue(notice)));
}

export function hasPrograms(page: Page): boolean {
  return page.elementsByName("script").some(isProgram);
}

function isProgram(script: Element): boolean {
  return PROGRAM_TYPE.test(script.attribute("type")?.trim() ?? "");
}

/** Whether the place where a framework draws is empty. Only the first of each kind is read, as it may hold much. */
export function hasEmptyMount(page: Page): boolean {
  const mount = page.elements.find((element) => MOUNT.test(element.attribute("id") ?? element.name));
  return [mount, page.elementsByName("main")[0]].some((element) => element && isPlaceholder(lineOf(element), page));
}

function isPlaceholder(text: string, page: Page): boolean {
  if (text.length > SHELL_TEXT / 2) return false;
  const isWaiting = (sentence: string): boolean => ownTextOf(page).lexicon.ends("stillLoading", sentence);
  return text.trim() === "" || /javascript\b/i.test(text) || text.split(/[.…]/).some(isWaiting);
}
