import type { Raw } from "../../fields/field.ts";
import type { Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { holderOf, runsOf } from "../../page/visible/runs.ts";
import { clearWinner } from "../../scoring/ranking.ts";
import { statedCanonicalUrl } from "../common/head.ts";
import { rankInPlace } from "./choice.ts";
import { isNamed, runsInReach } from "./place.ts";
import { CODE, MARGINS } from "./priors.ts";
import { statedOn, type Topic } from "./topics.ts";

interface Code {
  node: Node;
  text: string;
  topic?: Topic;
  isOwn?: boolean;
}

const SHAPE = /^(?=.*\d)[a-z\d][\w./-]{2,39}$/i;
/** After an unmistakable caption a code may have spaces, or no digit. */
const LOOSE_SHAPE = /^(?:[A-Z\d][A-Z\d_./-]{1,30}(?: [A-Z\d_./-]{1,12}){0,3}|[a-z]{2,20}(?:[_-][a-z]{1,20}){1,5})$/;
/** "Style" and "Item" also caption a size or a period. */
const MEASURE = /^\d{1,4}(?:\.\d\d?)?-?(?:s|[mc]?[lm]|k?g|oz|lbs?|w|v|[gt]b|pcs?|pack|inch)$/i;
const SKU_NAME = /(?<![a-z])sku(?![a-z])|(?:product|item|article)[_-]?(?:code|number)/i;
/** A part of a URL that is long enough to be no coincidence, and is no word. */
const ADDRESS_CODE = /(?<![a-z\d])(?=[a-z]{0,12}\d)[a-z\d]{6,20}(?![a-z\d])/gi;
/** In characters. */
const MAX_CAPTION = 30;
const MAX_CANDIDATES = 20;

function captionedCodes(page: Page, ...topics: Topic[]): Code[] {
  return statedOn(page, ...topics).filter(({ text, topic, parted }) =>
    topic === "code" ? SHAPE.test(text) && !MEASURE.test(text) : SHAPE.test(text) || (parted && LOOSE_SHAPE.test(text)),
  );
}

function codesInAddress(page: Page): string[] {
  const paths = [page.url, statedCanonicalUrl(page)[0]?.text ?? ""].map((url) => URL.parse(url, page.baseUrl));
  const codes = paths.flatMap((url) => `${url?.pathname}${url?.search}`.match(ADDRESS_CODE) ?? []);
  return [...new Set(codes)].slice(0, MAX_CANDIDATES);
}

/** Whatever a site calls its own code, it tends to put it in the URL and to show it after a caption. */
function addressedCodes(page: Page, codes: string[]): Code[] {
  const runs = runsOf(page);
  return codes.flatMap((text) =>
    runs
      .filter((run) => run.text.endsWith(text))
      .filter((run) => {
        const lead = run.text.slice(0, -text.length).trim();
        const caption = (lead || runs[run.at - 1]?.text) ?? "";
        return caption.length <= MAX_CAPTION && (lead === "" || /[:：#]$/.test(lead)) && !/model/i.test(caption);
      })
      .slice(0, MAX_CANDIDATES)
      .map((run) => ({ node: holderOf(run), text, isOwn: true })),
  );
}

function namedCodes(page: Page): Code[] {
  return runsInReach(page)
    .filter(({ text, node }) => SHAPE.test(text) && isNamed(node, SKU_NAME, page, 1))
    .map((run) => ({ node: holderOf(run), text: run.text }));
}

function chosen(codes: Code[], addressed: string[], page: Page): Raw[] {
  const ranked = rankInPlace(codes, CODE, page, ({ node, text, topic }) => ({
    captioned: topic !== undefined && topic !== "code",
    looselyCaptioned: topic === "code",
    inAddress: addressed.includes(text),
    isSegment: page.url.split(/[/=&?.#]/).includes(text),
    named: isNamed(node, SKU_NAME, page, 1),
  }));
  const code = clearWinner(ranked, MARGINS.code, (a, b) => a.text === b.text);
  return code ? [{ text: code.text, node: code.node }] : [];
}

/** The seller's code, unless the page's own product shows several that are equally likely. */
export function shownSku(page: Page): Raw[] {
  const addressed = codesInAddress(page);
  const ofOthers = new Set(statedOn(page, "gtin", "mpn").map(({ text }) => text));
  const uncaptioned = [...addressedCodes(page, addressed), ...namedCodes(page)].filter(
    ({ text }) => !ofOthers.has(text),
  );
  return chosen([...captionedCodes(page, "sku", "code"), ...uncaptioned], addressed, page);
}

export function shownGtin(page: Page): Raw[] {
  const barcodes = captionedCodes(page, "gtin").filter(({ text }) =>
    /^(?:\d{8}|\d{12,14})$/.test(text.replace(/[ -]/g, "")),
  );
  return chosen(barcodes, [], page);
}

export function shownMpn(page: Page): Raw[] {
  return chosen(captionedCodes(page, "mpn"), [], page);
}
