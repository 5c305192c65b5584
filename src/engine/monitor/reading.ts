import { extract } from "../extract/extract.ts";
import type { Evidence, Extraction } from "../extract/extraction.ts";
import { applicable } from "../extract/field-rules.ts";
import { subjectsOf } from "../extract/subjects.ts";
import { isOutvoted } from "../learn/healing/readings.ts";
import type { Page } from "../page/html/page.ts";
import type { PageType } from "../page-types/index.ts";
import type { Attribute } from "../schema/attribute.ts";
import { attributesFor, fits, type Guide } from "../schema/merging.ts";
import { silenced } from "../schema/shunning.ts";
import { type Opinion, opinionOn } from "./confirming.ts";
import type { Observation, Sign } from "./observation.ts";
import { evidenceOn, isMarkup, selectorOf, signOf } from "./signs.ts";
import { barsCues, type Hearing, hasPlainlyStrayed, isInDoubt, isWithheld } from "./trusting.ts";
import { current, type Watch } from "./watch.ts";

export interface WatchedReading {
  extraction: Extraction;
  /** Those applied. */
  attributes: Attribute[];
  /** The schemas that had attributes for this page. */
  schemaIds: string[];
  observation: Observation;
}

interface Brief {
  pageType: PageType;
  override: Attribute[];
  /** The private one first. */
  schemas: (Guide & { id: string })[];
  watch: Watch;
}

const UNAVAILABLE = /^(?:OutOfStock|SoldOut|Discontinued)$/;
/** The terms of an offer. A page that sells nothing may show them in any way, and stale markup of them costs money. */
const TERMS = ["price", "availability"];

function hear(page: Page, first: Extraction, expected: Attribute[], { pageType, schemas, watch }: Brief): Hearing[] {
  const strange = schemas.filter((schema) => schema.layouts.length > 0 && !fits(schema, page));
  const { histories } = current(watch);
  let own: Extraction | undefined;
  return subjectsOf(pageType, applicable(expected, page))
    .filter(({ field, attribute }) => !field.extra || (attribute && attribute.origin !== "DISCOVERED"))
    .map((subject) => {
      const { field, attribute } = subject;
      return {
        subject,
        sign: signOf(subject, first, page),
        history: histories.find(({ name }) => name === field.name),
        selector: selectorOf(subject, evidenceOn(field.name, first), page),
        isAbroad: attribute?.origin === "TAUGHT" && strange.some(({ attributes }) => attributes.includes(attribute)),
        opinion(): Opinion {
          own ??= extract(page, { pageType });
          return opinionOn(subject, first, own);
        },
        isOutvoted: (): boolean => isOutvoted(subject, first.values[field.name] ?? null, page),
      };
    });
}

/** The attributes without the withheld fields' selectors, and the page read with those. */
function withhold(
  page: Page,
  first: Extraction,
  offered: Attribute[],
  hearings: Hearing[],
  pageType: PageType,
): Pick<WatchedReading, "extraction" | "attributes"> {
  const changed = (attributes: Attribute[], among: Hearing[], change: (one: Attribute) => Attribute): Attribute[] =>
    attributes.map((one) =>
      one.origin !== "OVERRIDE" && among.some(({ subject }) => subject.field.name === one.name) ? change(one) : one,
    );
  const withheld = hearings.filter(isWithheld);
  const quiet = changed(offered, withheld, silenced);
  const second = withheld.length > 0 ? extract(page, { pageType, attributes: quiet }) : first;
  const guessed = hearings.filter(
    (one) => barsCues(one) && evidenceOn(one.subject.field.name, second)?.source === "PAGE",
  );
  const attributes = changed(quiet, guessed, (one) => ({ ...one, source: "SCHEMA" }));
  return { attributes, extraction: guessed.length > 0 ? extract(page, { pageType, attributes }) : second };
}

function finalSign(hearing: Hearing): Sign {
  const { sign, isAbroad, opinion } = hearing;
  // What it read where it was not trusted says nothing of what it reads at home.
  if (isAbroad && isWithheld(hearing)) {
    return { origin: sign.origin, isEssential: true, from: opinion() === "none" ? "nowhere" : "fallback" };
  }
  if (hasPlainlyStrayed(hearing)) return { ...sign, hasStrayed: true };
  return isInDoubt(hearing) ? { ...sign, isConfirmed: opinion() === "confirms" } : sign;
}

/** Whether the markup differs from what the page shows, and not merely from a selector that may have strayed. */
function isDisputed({ source, conflicts }: Evidence, sign: Sign | undefined): boolean {
  if (sign?.isContested) return sign.isConfirmed === true;
  const others = conflicts.map((conflict) => conflict.source);
  return source === "PAGE" ? others.some(isMarkup) : isMarkup(source) && others.includes("PAGE");
}

/** Extracts a page with a site's schemas, less the selectors that cannot be trusted on it, and says how it went. */
export function readWatched(page: Page, brief: Brief): WatchedReading {
  const { pageType, override, schemas, watch } = brief;
  const used = schemas.map((schema) => ({ id: schema.id, attributes: attributesFor(schema, page) }));
  const offered = [...override, ...used.flatMap((schema) => schema.attributes)];
  const isUnfit = schemas.some(({ layouts }) => layouts.length > 0) && !schemas.some((schema) => fits(schema, page));
  const expected = isUnfit ? [...override, ...schemas.flatMap(({ attributes }) => attributes)] : offered;
  const first = extract(page, { pageType, attributes: offered });
  const hearings = hear(page, first, expected, brief);
  const { extraction, attributes } = withhold(page, first, offered, hearings, pageType);

  const { availability, closed } = extraction.values;
  const isWithdrawn = (typeof availability === "string" && UNAVAILABLE.test(availability)) || closed === true;
  const signs = new Map(hearings.map((hearing) => [hearing.subject.field.name, finalSign(hearing)]));
  const observation: Observation = {
    epoch: current(watch).epoch,
    score: extraction.qualityScore,
    isNewLayout: isUnfit || hearings.some(({ isAbroad }) => isAbroad),
    isWithdrawn,
    signs: [...signs].filter(([name, { from }]) => !isWithdrawn || (from === "selector" && !TERMS.includes(name))),
    disputes: TERMS.filter((name) => {
      const evidence = evidenceOn(name, first);
      return evidence !== undefined && isDisputed(evidence, signs.get(name));
    }),
  };
  const schemaIds = used.filter((schema) => schema.attributes.length > 0).map(({ id }) => id);
  return { extraction, attributes, schemaIds, observation };
}
