import type { Element } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf, stringValue } from "../../page/html/text.ts";
import { findItems } from "../../page/structured/index.ts";
import { findOffer, hasLinkList, outlineOf } from "./outline.ts";

/** Characters of a page's own text: a site's name and a notice or two. */
const SHELL_TEXT = 200;

const PROGRAM_TYPE = /^(?:|module|(?:text|application)\/(?:java|ecma)script)$/i;
/** The ids and tags at which frameworks draw an application. */
const MOUNT = /^_*(?:(?:react|vue|ng|q)[-_]?)?(?:app|root|app[-_]?root|application|next|nuxt|gatsby|svelte)$/i;
const WAITING =
  /\b(?:loading|please wait|wird geladen|chargement|cargando|caricamento|carregando)(?: ?[.…]|\s*$)|enable javascript|requires javascript/i;
const CONTENT_TYPES = ["Product", "Article", "JobPosting", "Recipe", "Event", "ItemList"];

/** Whether the page is an empty shell, whose content comes by script. In doubt, it is not. */
export function needsRendering(page: Page): boolean {
  const [body] = page.elementsByName("body");
  const { text, headings } = outlineOf(page);
  if (!body || text.length > SHELL_TEXT || findOffer(text) !== undefined) return false;
  if (!page.elementsByName("script").some(isProgram) || hasLinkList(page)) return false;
  if (CONTENT_TYPES.some((type) => findItems(page, type).length > 0)) return false;
  if (mountsOf(page).some(isBlank)) return headings.length === 0 || asksForScripts(page) || isPlaceholder(text);
  return isBlank(body);
}

function asksForScripts(page: Page): boolean {
  return page.elementsByName("noscript").some((notice) => /javascript/i.test(stringValue(notice)));
}

function isProgram(script: Element): boolean {
  return PROGRAM_TYPE.test(script.attribute("type")?.trim() ?? "");
}

/** The first of each kind only, since reading one costs as much as it holds. */
function mountsOf({ elements }: Page): Element[] {
  const mount = elements.find((element) => MOUNT.test(element.attribute("id") ?? element.name));
  return [mount, elements.find(({ name }) => name === "main")].filter((element) => element !== undefined);
}

function isBlank(element: Element): boolean {
  return isPlaceholder(lineOf(element));
}

function isPlaceholder(text: string): boolean {
  return text.trim() === "" || (text.length <= SHELL_TEXT / 2 && WAITING.test(text));
}
