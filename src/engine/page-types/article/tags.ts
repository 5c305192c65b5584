import type { Raw } from "../../fields/field.ts";
import { type Kind, MISSING, type Reading } from "../../fields/kind.ts";
import { name } from "../../fields/text-kinds.ts";
import { stated } from "../../page/head.ts";
import type { Element } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { isUnseen } from "../../page/visible/hiding.ts";
import { nearestBoxes } from "../../page/visible/lineage.ts";
import { isFiledUnder } from "../../page/visible/links.ts";
import { nameWordsOf } from "../../page/visible/names.ts";
import { bodyOf } from "./body.ts";
import { linesBetween } from "./flow.ts";
import { articleHeadlineOf } from "./headline.ts";
import { measureOf } from "./measures.ts";
import { isElsewhere } from "./placing.ts";

/** More links than this are the site's cloud of tags. */
const MAX_TAGS = 30;
/** In lines from the body. */
const REACH = 12;
/** A note for the site's own software, such as "section:culture". */
const KEYED = /^[a-z-]+:[A-Za-z]/;

export const tag: Kind = {
  ...name,
  read(text: string, page: Page, exact: boolean): Reading {
    const own = text.trim().replace(/^tag:/i, "");
    return KEYED.test(own) ? MISSING : name.read(own, page, exact);
  },
};

export function partsOf(list: Raw): Raw[] {
  return list.text?.split(/[,;，、]/).map((text) => ({ ...list, text })) ?? [];
}

/** Some sites put all tags in one meta tag. One comma may be part of a name, as in "Lee, Ann". */
export function tagsIn(raws: Raw[]): Raw[] {
  const [only, other] = raws;
  const isList = only?.text && !other && !/^[^,;]+, [^,;]+$/.test(only.text);
  return isList ? partsOf(only) : raws;
}

function isTagLink(link: Element, page: Page): boolean {
  if (/(?:^|\s)tag(?:\s|$)/.test(link.attribute("rel") ?? "") && !/categor/.test(link.attribute("rel") ?? ""))
    return true;
  const boxes = nearestBoxes(link, "mid").slice(1);
  // A tag's name in a sentence is an ordinary link.
  if (boxes.slice(0, 1).some((box) => measureOf(box).prose > 0)) return false;
  const href = link.attribute("href") ?? "";
  return (
    href.includes("/label/") ||
    isFiledUnder("tagsName", href.split("?", 1)[0], page) ||
    boxes.some((box) => lexiconOf(page).has("tagsName", nameWordsOf(box).replace(/\b(?:topic|keyword)\b/g, "")))
  );
}

export function shownTags(page: Page): Raw[] {
  if (stated(page, /^article:tag$/).length > 0) return [];
  const body = bodyOf(page);
  const start = articleHeadlineOf(page)?.order ?? 0;
  const links = page
    .elementsByName("a")
    .filter((link) => body && link.order > start && linesBetween(link, body, page) <= REACH)
    .slice(-MAX_TAGS * 10)
    .filter((link) => isTagLink(link, page) && !isUnseen(link) && !isElsewhere(link, page));
  if (links.length > 0 && links.length <= MAX_TAGS) return links.map((node) => ({ node }));
  const [keywords] = stated(page, /^(?:news_)?keywords$/);
  return keywords ? partsOf(keywords) : [];
}
