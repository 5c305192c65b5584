import { statedCanonicalUrl } from "../../page/head.ts";
import type { Element, Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { isCalled, namesOf } from "../../page/visible/names.ts";
import { holderOf, runsOf } from "../../page/visible/runs.ts";
import type { Finding } from "../../scoring/candidate.ts";
import { atNode, type Context, type Model, noted, ofValue, type Pool, type Signal } from "../../scoring/model.ts";
import { lettersOf } from "../../values/words.ts";
import { captionBeside } from "../common/caption-values.ts";
import { isShown } from "../common/signals.ts";
import { captioned, codeSignals, DECIMAL, MAX_CANDIDATES, MEASURE, SHAPE, soleInScripts } from "./codes.ts";
import { repeatedMarkup } from "./markup.ts";
import { boxesOf, runsInReach } from "./place.ts";
import { scriptValuesOf } from "./script-values.ts";
import { fromState } from "./state.ts";
import { headingTextOf } from "./title.ts";
import { statedOn, type Topic } from "./topics.ts";

const SKU_NAME = /(?:product|item|article|sku)[_-]{0,2}(?:code|number|reference)|(?<![a-z])sku(?![a-z])/i;
/** A part of a URL that is long enough to be no coincidence, and is no word. */
const ADDRESS_CODE = /(?<![a-z\d])(?=[a-z]{0,12}\d)[a-z\d]{5,20}(?![a-z\d])/gi;
/** In characters. */
const MAX_CAPTION = 30;
const LEAST_SENT = 6;

const addressesOf = perPage((page: Page): string[] =>
  [page.url, statedCanonicalUrl(page)[0]?.text ?? ""]
    .map((url) => URL.parse(url, page.baseUrl))
    .map((url) => `${url?.pathname}${url?.search}`),
);

/** The values that the page's forms send unseen, among which is the product's own code. */
const formValuesOf = perPage((page: Page): Set<string> => {
  const hidden = page.elementsByName("input").filter((input) => input.attribute("type") === "hidden");
  return new Set(
    hidden.flatMap((input) => input.attribute("value") ?? []).filter(({ length }) => length >= LEAST_SENT),
  );
});

/** Whatever a site calls its own code, it tends to put it in the URL, a script or a form, and to show it after a caption. */
function echoed(page: Page): Finding[] {
  const addressed = addressesOf(page).flatMap((address) => address.match(ADDRESS_CODE) ?? []);
  const known = [...addressed, ...scriptValuesOf(page).sku.keys(), ...formValuesOf(page)];
  const codes = new Set(known.filter((code) => SHAPE.test(code)));
  const short = runsOf(page).filter(({ text }) => text.length <= 2 * MAX_CAPTION && /\d\S*$/.test(text));
  const found = short.flatMap((run): Finding[] => {
    const [, lead = "", text = ""] = /^(.*[:：#] ?)?(\S+)$/.exec(run.text) ?? [];
    if (!codes.has(text)) return [];
    return [
      {
        node: holderOf(run),
        text,
        signals: { otherCaption: lead !== "" || captionBeside(run.node, page) !== undefined },
      },
    ];
  });
  return found.slice(0, MAX_CANDIDATES);
}

export function isCalledSku(box: Element): boolean {
  return isCalled(namesOf(box), SKU_NAME);
}

function isNamedSku(node: Node, page: Page): boolean {
  return boxesOf(node, page).some(isCalledSku);
}

function named(page: Page): Finding[] {
  const runs = runsInReach(page).filter(({ text, node }) => SHAPE.test(text) && isNamedSku(node, page));
  return runs.slice(0, MAX_CANDIDATES).map((run) => ({ node: holderOf(run), text: run.text }));
}

function isCaptionedAs(topic: Topic): (pool: Pool, context: Context) => boolean {
  return ({ value }, { page }) => statedOn(page, topic).some(({ text }) => text === value);
}

/** Markup often holds a database key, where the page shows the code that buyers order by. */
function isBehindShownCode(pool: Pool, _: Context, all: Pool[]): boolean {
  return !isShown(pool) && all.some(({ candidates }) => candidates.some((one) => one.signals?.captioned));
}

/** A signal that a code is repeated out of sight. So is a key, which is a plain number, and then that says nothing. */
function repeated(prior: number, test: (code: string, page: Page) => boolean): Signal {
  return ofValue(prior, (pool, context, all) => {
    const code = `${pool.value}`;
    return test(code, context.page) && !(/^\d+$/.test(code) && isBehindShownCode(pool, context, all));
  });
}

/** A word and a round number that the page also gives as a percentage, as in "SAVE20". */
function isCoupon({ value }: Pool, { page }: Context): boolean {
  const percent = /^(?:[A-Z]{3,}([1-9]?[05])|([1-9]?[05])[A-Z]{3,})$/.exec(`${value}`)?.slice(1).find(Boolean);
  return percent !== undefined && runsOf(page).some(({ text }) => text.replace(" %", "%").includes(`${percent}%`));
}

function findCodes(page: Page): Finding[] {
  const shown = captioned(page, "sku", "code");
  const loose = shown.some(({ signals }) => signals?.captioned) ? [] : soleInScripts("sku", SHAPE, page);
  return [...shown, ...echoed(page), ...named(page), ...fromState("sku", page), ...loose];
}

export const skuModel: Model = {
  find: findCodes,
  priors: { base: -4.5, PAGE: 0, JSON_LD: 6.5, MICRODATA: 6.5, RDFA: 6, OPEN_GRAPH: 5, STATE: 5.5 },
  signals: {
    ...codeSignals,
    /** A caption that no lexicon has. */
    otherCaption: noted(2),
    repeatedMarkup,
    named: atNode(2, ({ node }, { page }) => isNamedSku(node, page)),
    ofChosenVariant: noted(3),
    /** Its markup gives another code first. */
    secondCode: noted(-4),
    /** Markup gives it to the product, but also to just one of its variants. */
    ofOneVariant: noted(-4),
    /** An id, which may be a database's key. */
    productId: noted(-2.5),
    inAddress: repeated(2, (code, page) => addressesOf(page).some((one) => lettersOf(one).includes(lettersOf(code)))),
    /** As a whole step of the path, or a parameter's value. */
    addressPart: repeated(1, (code, page) => page.url.split(/[/=&?.#]/).includes(code)),
    inForm: repeated(1.5, (code, page) => formValuesOf(page).has(code)),
    inScripts: repeated(1, (code, page) => scriptValuesOf(page).sku.has(code)),
    unshown: ofValue(
      -1.5,
      (pool, context, all) => isBehindShownCode(pool, context, all) && !context.page.url.includes(`${pool.value}`),
    ),
    number: ofValue(-3, ({ value }) => DECIMAL.test(`${value}`)),
    calledBarcode: ofValue(-3, isCaptionedAs("gtin")),
    calledPartNumber: ofValue(-2, isCaptionedAs("mpn")),
    isName: ofValue(-7, ({ value }, { page }) => `${value}`.includes(" ") && value === headingTextOf(page)),
    coupon: ofValue(-4.5, isCoupon),
    measure: ofValue(-7, ({ value }) => MEASURE.test(`${value}`)),
    words: ofValue(-1.5, ({ value }) => !/\d/.test(`${value}`) || /\p{Ll} \p{L}/u.test(`${value}`)),
  },
};
