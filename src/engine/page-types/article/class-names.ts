import type { AttributeTable } from "../../page/html/attributes.ts";
import type { Element } from "../../page/html/nodes.ts";
import { namesOf } from "../../page/visible/classes.ts";

/** Matches whole words of what `nameWordsOf` gives. */
export function names(words: string): RegExp {
  return new RegExp(`(?:^| )(?:${words.replace(/\n\s*/g, "|")})s?(?: |$)`);
}

const APART = `comment|commentlist|respond|replies|footer|cookie|consent|gdpr
  modal|popup`;
const OTHER_STORIES = `related\\w*|recommend\\w*|recirc\\w*|popular|trending|most (?:read|viewed)|read (?:more|next|also)
  readmore|more (?:stories|news|articles|posts|from|on)|see also|(?:next|prev|previous|recent|latest|similar) (?:post|article|stories)`;

export const APART_NAME = names(APART);
export const ELSEWHERE_NAME = names(`${APART}|${OTHER_STORIES}|menu|nav`);
export const SIDE_NAME = names("side ?bar");
export const CAPTION_NAME = names("caption|credit|book (?:author|detail|info|meta)");
export const FURNITURE_NAME = names(`${APART}|${OTHER_STORIES}|share\\w*|sharing|newsletter\\w*|subscribe|subscription
  signup|sign up|optin|advert\\w*|sponsored|promo|\\w*caption|credit|copyright|breadcrumb|pagination|pager|byline|bio
  author (?:box|info|card|profile|description)|about author|toc|table of content|sr only|screen reader|visually ?hidden
  popover|toolbar|donate|donation|nocontent|noprint|editsection|skip`);
export const LOOSE_FURNITURE_NAME = names(`ad|sidebar|aside|social|meta|metadata|author|date|dateline|timestamp|tag
  nav|navigation|menu|banner|cta|teaser(?! content)|gallery|slideshow|carousel|slider|player|video|audio|disclaimer|disclosure
  button|btn|rating|feedback|poll|login|follow|print|tooltip|topic|categories|hidden|hide|photo|figure`);
export const BODY_NAME =
  names(`(?:article|entry|post|story|blog|news|content|rich) ?(?:body|content|text)|body ?(?:text|copy)
  prose|paragraph`);
export const BANNER_NAME = names("masthead|top ?bar|site header");
export const DATE_NAME = names("\\w*date|datetime|dateline|time|timestamp|published|meta|byline");

/** Classes that tell of a state, a style or a post's subjects, and not of what the element is. */
const INCIDENTAL =
  /(?:^|\s)(?:(?:tag|category|has|no|with|is|not|format)[-_]\S*|\S*[:[/]\S*)|[-_](?:has|with|no)[-_]\S*/g;

/** A page repeats its class names, and all its elements share one table of attributes. */
const nameWords = new WeakMap<AttributeTable, Map<string, string>>();

/** An element's class and id as lower-case words with spaces between. */
export function nameWordsOf(element: Element): string {
  if (element.attributeCount === 0) return "";
  const written = `${namesOf(element)} ${element.attribute("data-testid") ?? ""}`;
  const known = nameWords.get(element.attributeTable) ?? new Map<string, string>();
  const words = known.get(written) ?? wordsIn(written);
  nameWords.set(element.attributeTable, known.set(written, words));
  return words;
}

export function wordsIn(written: string): string {
  return written
    .slice(0, 400)
    .replace(INCIDENTAL, "")
    .replace(/([a-z])(?=[A-Z])/g, "$1 ")
    .toLowerCase()
    .replace(/[^a-z]+/g, " ")
    .trim();
}
