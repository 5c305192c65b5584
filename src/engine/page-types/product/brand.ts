import type { Raw } from "../../fields/field.ts";
import type { Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { holderOf } from "../../page/visible/runs.ts";
import { namesOf } from "../../page/visible/surroundings.ts";
import { clearWinner } from "../../scoring/ranking.ts";
import { lettersOf } from "../../values/words.ts";
import { rankInPlace } from "./choice.ts";
import { aroundTitle, boxesOf, runsInReach, titleRun } from "./place.ts";
import { BRAND, MARGINS } from "./priors.ts";
import { titleOf } from "./title.ts";
import { statedOn } from "./topics.ts";
import { BRAND_FRAME, BRAND_NAME, CAPTIONS } from "./words.ts";

interface Candidate {
  node: Node;
  text: string;
  how: "brand" | "maker" | "framed" | "named";
}

const BRAND_PATH =
  /[/?&](?:brands?|vendors?|manufacturers?|designers?|marques?|marken?|marcas?|merken|hersteller)[/?=_-]./i;
const ONLY_CAPTION = new RegExp(`^(?:${CAPTIONS.brand}|${CAPTIONS.maker}|by|von|de|par)s?:?$`, "i");
const LEAD_IN = /^(?:by|(?:shop|view|see) all)\s+/i;
const SELLER = /^(?:sold|shipped|ships|dispatched|fulfilled) /i;
/** Besides a class and an id, these name an element. */
const LABELS = ["itemprop", "data-testid", "data-test", "data-qa"];
/** At most five words, with a letter, and no sentence. */
const SHAPE = /^(?=.*\p{L})[^\s:?]{1,30}(?: [^\s:?]{1,30}){0,4}$/u;
/** In runs: a brand with no caption stands right by the title. */
const REACH = { before: 5, after: 12 };

function isNamedBrand(node: Node, page: Page): boolean {
  // A logo's picture is one more box around its label.
  return boxesOf(node, page, node.kind === "attribute" ? 3 : 2).some(
    (box) =>
      BRAND_NAME.test([namesOf(box), ...LABELS.map((name) => box.attribute(name))].join(" ")) ||
      BRAND_PATH.test(box.attribute("href") ?? ""),
  );
}

function candidatesOf(page: Page): Candidate[] {
  const runs = runsInReach(page);
  const stated = statedOn(page, "brand", "maker")
    .filter(({ parted }) => parted)
    .map(({ node, text, topic }): Candidate => ({ node, text, how: topic === "brand" ? topic : "maker" }));
  const framed = runs
    .filter(({ text }) => BRAND_FRAME.test(text))
    .flatMap((run): Candidate[] => {
      const text = BRAND_FRAME.exec(run.text)?.slice(1).find(Boolean);
      return text ? [{ node: holderOf(run), text, how: "framed" }] : [];
    });
  const from = titleRun(page);
  const close = runs.filter(({ at }) => at >= from - REACH.before && at <= from + REACH.after);
  const logos = aroundTitle(page.elementsByName("img"), page, REACH).slice(0, REACH.after);
  const named = [
    ...close
      .filter(({ text }) => !BRAND_FRAME.test(text))
      .map((run) => ({ node: holderOf(run), text: run.text.replace(LEAD_IN, "") })),
    ...logos
      .flatMap((logo) => logo.attributeNode("alt") ?? [])
      .map((alt) => ({ node: alt, text: alt.value.replace(/ logo$/i, "").trim() })),
  ]
    .filter(({ node, text }) => SHAPE.test(text) && isNamedBrand(node, page) && !SELLER.test(text))
    .map((one): Candidate => ({ ...one, how: "named" }));
  return [...stated, ...framed, ...named].filter(({ text }) => SHAPE.test(text) && !ONLY_CAPTION.test(text));
}

export function shownBrand(page: Page): Raw[] {
  const [title, candidates] = [titleOf(page), candidatesOf(page)];
  if (candidates.length === 0) return [];
  const name = title ? lettersOf(lineOf(title)) : "";
  const ranked = rankInPlace(candidates, BRAND, page, ({ text, how }) => ({
    captioned: how === "brand",
    captionedMaker: how === "maker",
    framed: how === "framed",
    named: how === "named",
    opensTitle: name.startsWith(lettersOf(text)),
    inTitle: name.includes(lettersOf(text)),
  }));
  const brand = clearWinner(
    ranked,
    MARGINS.brand,
    (a, b) => lettersOf(a.text).startsWith(lettersOf(b.text)) || lettersOf(b.text).startsWith(lettersOf(a.text)),
  );
  return brand ? [{ text: brand.text, node: brand.node }] : [];
}
