import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { linesOf } from "../../page/visible/lines.ts";
import { remembered, type Siblings } from "../../page/visible/siblings.ts";
import { captioned } from "../common/captions.ts";
import { keyOf } from "../facts/document-title.ts";
import { answerTo, type Fact } from "../facts/facts.ts";
import { dressOf, MAX_PHRASE, type Phrase, phrasesOf } from "../facts/phrases.ts";
import { isPlace } from "../facts/places.ts";
import { followsIn, isProse, mayBeName } from "./names.ts";
import { COMPANY } from "./priors.ts";
import { jobTitleOf } from "./title.ts";
import * as WORDS from "./words.ts";

const INTRODUCTION =
  /(?:(?:^|(?<!Work) )(?:at|bei|chez|@)|^(?:About|Über|À propos de|Join)|[Mm]ore about|[Jj]obs (?:from|by)) ([\p{Lu}\d][^|:()!?]{1,60}?)(?= in | [-–|(]|[!?]|$)|^(.{2,60}?) (?:(?:is )?hiring|[Ll]ogo$)/u;
const SUBJECT = /^(.{2,50}?),? (?:is (?:an?|the|one|seeking|looking|currently)|seeks|sucht|ist ein|recherche|busca)\b/;
const PROFILE = /[/?&](?:compan(?:y|ies)|employers?|firm[ay]|unternehmen|entreprises?|empresas?)[\w-]{0,10}[/=]./i;
const CAREERS_SITE = /\/\/(?:careers?|karriere)\.|\/(?:careers?|karriere|carrieres?)\//i;
/** A page's own logos come before those of other employers. */
const MAX_PICTURES = 20;

/** The names that the page's sentences, its title and its logos introduce as an employer's. */
function introducedNames(page: Page): Phrase[] {
  const titles = page.elementsByName("title").slice(0, 1);
  const pictures = page.elementsByName("img").slice(0, MAX_PICTURES);
  const texts: Phrase[] = [
    ...phrasesOf(page).flatMap((one) => (one.line && one.extent === "line" ? { ...one, text: one.line.text } : [])),
    ...titles.map((node): Phrase => ({ node, text: lineOf(node), extent: "line" })),
    ...pictures
      .flatMap((picture) => picture.attributeNode("alt") ?? [])
      .map((node): Phrase => ({ node, text: node.value, extent: "line" })),
  ];
  return texts.flatMap((phrase) => {
    const isSentence = /\p{Ll}\.(?: |$)/u.test(phrase.text) && !WORDS.LEGAL_FORM.test(phrase.text);
    const [, after, before] = (!isSentence && INTRODUCTION.exec(phrase.text.slice(0, MAX_PHRASE))) || [];
    const text = after ?? before;
    return text ? { ...phrase, text, extent: "piece" } : [];
  });
}

/** The first part of the line under a title, if a place follows it or the line is a subheading in several parts. */
function bylineUnder(title: Fact | undefined, page: Page): string | undefined {
  const index = title?.phrases[0]?.line?.index;
  if (index === undefined) return undefined;
  const under = phrasesOf(page).filter(({ line }) => line && line.index > index && line.index <= index + 2);
  const [first, second] = under.filter(
    (one) =>
      !under.some((other) => other.line === one.line && other.text !== one.text && one.text.includes(other.text)),
  );
  if (!first || !second || first.line?.text.includes(`${first.text},`) || WORDS.DEPARTMENT.test(first.text))
    return undefined;
  const isSubheading = first.line === second.line && dressOf(first, page).level !== undefined;
  return isSubheading || isPlace(second.text, page) ? keyOf(first.text) : undefined;
}

export const companyOf = remembered((page: Page, siblings: Siblings): Fact | undefined => {
  const title = jobTitleOf(page, siblings);
  const more = introducedNames(page);
  const introduced = new Set(more.map(({ text }) => keyOf(text)));
  const subjects = new Set(
    linesOf(page).flatMap(({ text }) => SUBJECT.exec(keyOf(text.slice(0, MAX_PHRASE)))?.[1] ?? []),
  );
  const byline = bylineUnder(title, page);
  const places = new Set(captioned(page, WORDS.LOCATION_CAPTION).map(({ text }) => keyOf(text)));
  return answerTo(
    {
      // On a board the site's name is not the employer's, but on a firm's own careers pages it is.
      weights: CAREERS_SITE.test(page.url) ? { ...COMPANY, siteName: 0 } : COMPANY,
      caption: WORDS.COMPANY_CAPTION,
      names: WORDS.COMPANY_NAMES,
      isFreeText: true,
      near: title,
      more,
      admits: (text) => mayBeName(text) && !(title && keyOf(text).includes(title.key)),
      signalsOf: ({ key, text, phrases }) => {
        const legalForm = WORDS.LEGAL_FORM.test(text) && !(/, [A-Z]{2}$/.test(text) && isPlace(text, page));
        const dresses = phrases.map((phrase) => dressOf(phrase, page));
        const isNamedPlace = dresses.every(
          ({ names }) => WORDS.LOCATION_NAMES.test(names) && !WORDS.COMPANY_NAMES.test(names),
        );
        return {
          legalForm,
          introduced: introduced.has(key),
          byline: key === byline,
          subject: subjects.has(key),
          profile: dresses.some(({ href }) => href !== undefined && PROFILE.test(href)),
          role: !legalForm && WORDS.ROLE.test(text),
          place:
            !legalForm &&
            (places.has(key) || isNamedPlace || isPlace(text, page) || followsIn({ key, text, phrases }, page)),
          furniture: WORDS.LINK_WORDS.test(text),
          prose: isProse(text),
        };
      },
    },
    page,
    siblings,
  );
});
