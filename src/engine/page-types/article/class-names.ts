import { anyWord } from "../../page/visible/names.ts";

const APART = `comment|commentlist|respond|replies|footer|cookie|consent|gdpr
  modal|popup`;
const OTHER_STORIES = `related\\w*|recommend\\w*|recirc\\w*|popular|trending|most (?:read|viewed)|read (?:more|next|also)
  readmore|more (?:stories|news|articles|posts|from|on)|see also|(?:next|prev|previous|recent|latest|similar) (?:post|article|stories)`;

export const APART_NAME = anyWord(APART);
export const ELSEWHERE_NAME = anyWord(`${APART}|${OTHER_STORIES}|menu|nav`);
export const SIDE_NAME = anyWord("side ?bar");
export const CAPTION_NAME = anyWord("caption|credit|book (?:author|detail|info|meta)");
export const FURNITURE_NAME = anyWord(`${APART}|${OTHER_STORIES}|share\\w*|sharing|newsletter\\w*|subscribe|subscription
  signup|sign up|optin|advert\\w*|sponsored|promo|\\w*caption|credit|copyright|breadcrumb|pagination|pager|byline|bio
  author (?:box|info|card|profile|description)|about author|toc|table of content|sr only|screen reader|visually ?hidden
  popover|toolbar|donate|donation|nocontent|noprint|editsection|skip`);
export const LOOSE_FURNITURE_NAME = anyWord(`ad|sidebar|aside|social|meta|metadata|author|date|dateline|timestamp|tag
  nav|navigation|menu|banner|cta|teaser(?! content)|gallery|slideshow|carousel|slider|player|video|audio|disclaimer|disclosure
  button|btn|rating|feedback|poll|login|follow|print|tooltip|topic|categories|hidden|hide|photo|figure`);
export const BODY_NAME =
  anyWord(`(?:article|entry|post|story|blog|news|content|rich) ?(?:body|content|text)|body ?(?:text|copy)
  prose|paragraph`);
export const BANNER_NAME = anyWord("masthead|top ?bar|site header");
export const DATE_NAME = anyWord("\\w*date|datetime|dateline|time|timestamp|published|meta|byline");
