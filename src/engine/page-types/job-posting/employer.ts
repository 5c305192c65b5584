import { type Lexicon, perLexicon } from "../../lexicon/lexicon.ts";
import { titleElementOf } from "../../page/head.ts";
import { type Page, perPage, perPageAnd } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { lexiconOf } from "../../page/languages.ts";
import { isSiteName } from "../../page/titles.ts";
import { linesOf } from "../../page/visible/lines.ts";
import { isFiledUnder } from "../../page/visible/links.ts";
import type { Model, Pool } from "../../scoring/model.ts";
import { captioned } from "../common/captions.ts";
import { isShown } from "../common/signals.ts";
import { keyOf } from "../facts/document-title.ts";
import { type Fact, shownFact } from "../facts/facts.ts";
import { factModel } from "../facts/model.ts";
import { MAX_PHRASE, markupAround, type Phrase, phrasesOf } from "../facts/phrases.ts";
import { isPlace } from "../facts/places.ts";
import { ofFact } from "../facts/signals.ts";
import { LOCATION_NAMES } from "./location.ts";
import { followsIn, hasLegalForm, mayBeName, nameSignals, namesOccupation } from "./names.ts";

const COMPANY_NAMES = /company|employer|organi[sz]ation|(?:^|[\s_-])org(?:name|$|[\s_-])|advertiser|recruiter/i;
/** One word such as "acmeCorp2". */
const ACCOUNT = /^\p{Ll}(?=\S*$).*[\d_\p{Lu}]/u;
/** A page's own logos come before those of other employers. */
const MAX_PICTURES = 20;
/** In characters. */
const MAX_SUBJECT = 80;

/** "at Acme", "About Acme", "Acme is hiring" or "Acme logo", with the name in one of its groups. */
const introduction = perLexicon((lexicon: Lexicon): RegExp => {
  const before = `(?:(?:^| )(?:${lexicon.source("atEmployer")}|@)|^${lexicon.source("beforeEmployer")})`;
  const end = `(?= ${lexicon.source("inPlace")} | [-–|(]|[!?]|$)`;
  return new RegExp(`${before} ([^|:()!?]{2,60}?)${end}|^(.{2,60}?) ${lexicon.source("afterEmployer")}`, "i");
});

/** The names that the page's lines, its title and its logos introduce as an employer's. */
const introducedNames = perPage((page: Page): Phrase[] => {
  const labels = page
    .elementsByName("img")
    .slice(0, MAX_PICTURES)
    .flatMap((picture) => picture.attributeNode("alt") ?? []);
  const texts: Phrase[] = [
    ...phrasesOf(page).flatMap((one) => (one.line && one.extent === "line" ? { ...one, text: one.line.text } : [])),
    ...[titleElementOf(page) ?? [], labels]
      .flat()
      .map((node): Phrase => ({ node, text: lineOf(node), extent: "line" })),
  ];
  const lexicon = lexiconOf(page);
  return texts.flatMap((phrase) => {
    const [, after, before] = introduction(lexicon).exec(phrase.text.slice(0, MAX_PHRASE)) ?? [];
    const text = after ?? before;
    if (!text || /^\p{Ll}/u.test(after ?? "")) return [];
    const isSentence = /\p{Ll}\.(?: |$)/u.test(phrase.text) && !hasLegalForm(phrase.text, page);
    return isSentence ? [] : { ...phrase, text, extent: "piece" };
  });
});

/** What the page's paragraphs open with before words such as "is a". */
const subjectsOf = perPage((page: Page): Set<string> => {
  const openings = linesOf(page).map(({ text }) => text.slice(0, MAX_SUBJECT));
  const verb = lexiconOf(page).pattern("employerVerb");
  return new Set(openings.map((text) => keyOf(text.slice(0, Math.max(0, text.search(verb))).replace(/,? $/, ""))));
});

/** The first part of the line under a title, if a place follows it or the line is a subheading in several parts. */
const bylineUnder = perPageAnd((index: number | undefined, page: Page): string | undefined => {
  if (index === undefined) return undefined;
  const under = phrasesOf(page).filter(({ line }) => line && line.index > index && line.index <= index + 2);
  const [first, second] = under.filter(
    (one) =>
      !under.some((other) => other.line === one.line && other.text !== one.text && one.text.includes(other.text)),
  );
  if (!first || !second || first.line?.text.includes(`${first.text},`)) return undefined;
  const isSubheading = first.line === second.line && markupAround(first, page).level !== undefined;
  return isSubheading || isPlace(second.text, page) ? keyOf(first.text) : undefined;
});

/** "Denver, CO" is no firm. */
function isFirm(text: string, page: Page): boolean {
  return hasLegalForm(text, page) && !(/, [A-Z]{2}$/.test(text) && isPlace(text, page));
}

function isGivenAsPlace(fact: Fact, page: Page): boolean {
  const isNamedPlace = (phrase: Phrase): boolean => {
    const { names } = markupAround(phrase, page);
    return LOCATION_NAMES.test(names) && !COMPANY_NAMES.test(names);
  };
  const isCaptioned = captioned(page, "placeCaption").some(({ text }) => keyOf(text) === fact.key);
  return isCaptioned || fact.phrases.every(isNamedPlace) || isPlace(fact.text, page) || followsIn(fact, page);
}

/** A job board may name itself or an account as the employer. An employer's own site captions its recruiters and divisions. */
function isStandIn(pool: Pool, page: Page): boolean {
  const name = String(pool.value);
  const isCaptioned = captioned(page, "employerCaption").some(({ caption }) =>
    lexiconOf(page).is("employerName", caption),
  );
  return isCaptioned && (isSiteName(name, page) || (ACCOUNT.test(name) && !isShown(pool)));
}

export const companyModel: Model = factModel({
  caption: "employerCaption",
  names: COMPANY_NAMES,
  isFreeText: true,
  more: introducedNames,
  mayBe: mayBeName,
  isStandIn,
  priors: { heading: 1.5, titlePart: 2.9 },
  signals: {
    ...nameSignals,
    holdsTitle: ofFact(-10, ({ key }, context) => key.includes(shownFact("title", context)?.key ?? "\n")),
    /** It ends as a firm's name does: "Inc.", "GmbH". */
    legalForm: ofFact(2.5, ({ text }, { page }) => isFirm(text, page)),
    introduced: ofFact(2.8, ({ key }, { page }) => introducedNames(page).some(({ text }) => keyOf(text) === key)),
    /** It opens the line under the job's title, as in "Acme · Boston, MA". */
    byline: ofFact(
      2.6,
      ({ key }, context) => key === bylineUnder(shownFact("title", context)?.phrases[0]?.line?.index, context.page),
    ),
    /** A paragraph opens with it: "Acme is a maker of…". */
    subject: ofFact(2, ({ key }, { page }) => subjectsOf(page).has(key)),
    linksToProfile: ofFact(2, ({ phrases }, { page }) =>
      phrases.some((one) => isFiledUnder("employerName", markupAround(one, page).href, page)),
    ),
    /** The site's name is the employer's at an address such as careers.acme.com or acme.com/careers/. */
    ownCareersSite: ofFact(
      5,
      ({ text }, { page }) => isSiteName(text, page) && isFiledUnder("careersName", page.url.replace(".", "/"), page),
    ),
    department: ofFact(-2.6, ({ text }, { page }) => lexiconOf(page).is("department", text)),
    occupation: ofFact(-2, ({ text }, { page }) => namesOccupation(text, page) && !isFirm(text, page)),
    /** It has the form of a place, or is captioned or named as one. */
    place: ofFact(-6, (fact, { page }) => isGivenAsPlace(fact, page) && !isFirm(fact.text, page)),
  },
});
