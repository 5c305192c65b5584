import type { Page } from "../../html/page.ts";
import { lineOf } from "../../html/text.ts";
import { captioned } from "../captions.ts";
import { keyOf, titlesOf } from "../facts/document-title.ts";
import { answerTo, type Fact, nearness, remembered } from "../facts/facts.ts";
import { dressOf, MAX_PHRASE, type Phrase, phrasesOf } from "../facts/phrases.ts";
import { isMap, isPlace } from "../facts/places.ts";
import { linesOf } from "../lines.ts";
import type { Siblings } from "../siblings.ts";
import { COMPANY, JOB_LOCATION } from "../weights/job.ts";
import { jobTitleOf } from "./title.ts";
import * as WORDS from "./words.ts";

const COMPANY_NAMES = /company|employer|organi[sz]ation|(?:^|[\s_-])org(?:name|$|[\s_-])|advertiser|recruiter/i;
const LOCATION_NAMES = /location|locality|city(?<!pacity)|(?:^|[\s_-])(?:loc|place|address)(?:$|[\s_-])/i;
const INTRODUCTION =
  /(?:(?:^|(?<!Work) )(?:at|bei|chez|@)|^(?:About|Über|À propos de|Join)|[Mm]ore about|[Jj]obs (?:from|by)) ([\p{Lu}\d][^|:()!?]{1,60}?)(?= in | [-–|(]|[!?]|$)|^(.{2,60}?) (?:(?:is )?hiring|[Ll]ogo$)/u;
const SUBJECT = /^(.{2,50}?),? (?:is (?:an?|the|one|seeking|looking|currently)|seeks|sucht|ist ein|recherche|busca)\b/;
const PROFILE = /[/?&](?:compan(?:y|ies)|employers?|firm[ay]|unternehmen|entreprises?|empresas?)[\w-]{0,10}[/=]./i;
const CAREERS_SITE = /\/\/(?:careers?|karriere)\.|\/(?:careers?|karriere|carrieres?)\//i;
const CAPTIONS = [
  WORDS.TITLE_CAPTION,
  WORDS.COMPANY_CAPTION,
  WORDS.LOCATION_CAPTION,
  WORDS.SALARY_CAPTION,
  WORDS.TYPE_CAPTION,
  WORDS.POSTED_CAPTION,
];
const OTHER_VALUE = /: |^https?:|^www\.|\S@\S|\d \p{L}+ ago|^[\d\W]+$/u;
/** A page's own logos come before those of other employers. */
const MAX_PICTURES = 20;

function mayBeName(text: string): boolean {
  const isOther = [WORDS.FURNITURE, WORDS.ONLY_EMPLOYMENT, ...CAPTIONS].some((pattern) => pattern.test(text));
  return !isOther && (!OTHER_VALUE.test(text) || /^\P{ASCII}+$/u.test(text));
}

function isProse(text: string): boolean {
  const words = text.split(" ");
  return (
    words.length > 9 || words.filter((word) => /^\p{Ll}{3}/u.test(word)).length > Math.max(1, words.length / 2 - 1)
  );
}

/** The names that the page's sentences, its title and its logos introduce as an employer's. */
function introducedNames(page: Page): Phrase[] {
  const titles = page.elementsByName("title").slice(0, 1);
  const pictures = page.elementsByName("img").slice(0, MAX_PICTURES);
  const texts: Phrase[] = [
    ...phrasesOf(page).flatMap((one) => (one.line && one.extent === "line" ? { ...one, text: one.line.text } : [])),
    ...titles.map((node): Phrase => ({ node, text: lineOf(node), extent: "line" })),
    ...pictures.flatMap((picture) =>
      picture
        .attributeNodes()
        .flatMap((node): Phrase[] => (node.name === "alt" ? [{ node, text: node.value, extent: "line" }] : [])),
    ),
  ];
  return texts.flatMap((phrase) => {
    const isSentence = /\p{Ll}\.(?: |$)/u.test(phrase.text) && !WORDS.LEGAL_FORM.test(phrase.text);
    const [, after, before] = (!isSentence && INTRODUCTION.exec(phrase.text.slice(0, MAX_PHRASE))) || [];
    const text = after ?? before;
    return text ? { ...phrase, text, extent: "piece" } : [];
  });
}

function followsIn({ key, text, phrases }: Fact, page: Page): boolean {
  return (
    titlesOf(page).some((title) => title.includes(` in ${key}`)) ||
    phrases.some(({ line }) => line?.text.endsWith(` in ${text}`))
  );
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
      names: COMPANY_NAMES,
      isFreeText: true,
      near: title,
      more,
      admits: (text) => mayBeName(text) && !(title && keyOf(text).includes(title.key)),
      signalsOf: ({ key, text, phrases }) => {
        const legalForm = WORDS.LEGAL_FORM.test(text) && !(/, [A-Z]{2}$/.test(text) && isPlace(text, page));
        const dresses = phrases.map((phrase) => dressOf(phrase, page));
        const isNamedPlace = dresses.every(({ names }) => LOCATION_NAMES.test(names) && !COMPANY_NAMES.test(names));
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

export const jobLocationOf = remembered((page: Page, siblings: Siblings): Fact | undefined => {
  const [title, company] = [jobTitleOf(page, siblings), companyOf(page, siblings)];
  const isTaken = (key: string): boolean =>
    [title, company].some((fact) => fact && (key === fact.key || key.startsWith(fact.key)));
  return answerTo(
    {
      weights: JOB_LOCATION,
      caption: WORDS.LOCATION_CAPTION,
      names: LOCATION_NAMES,
      isFreeText: true,
      near: title,
      admits: (text) => mayBeName(text) && !isTaken(keyOf(text)),
      signalsOf: (fact) => ({
        place: isPlace(fact.text, page) || (fact.text.length < 30 && WORDS.REMOTE.test(fact.text)),
        commas: /^\p{Lu}[^,]{1,40}, \p{Lu}/u.test(fact.text),
        map: fact.phrases.some((phrase) => isMap(dressOf(phrase, page).href)),
        afterIn: followsIn(fact, page),
        afterCompany: nearness(fact, company) === 1,
        furniture: WORDS.LINK_WORDS.test(fact.text),
        prose: isProse(fact.text),
      }),
    },
    page,
    siblings,
  );
});
