import type { Attribute } from "../attribute.ts";
import { extract } from "../extract.ts";
import type { Evidence, Extraction } from "../extraction.ts";
import type { Page } from "../html/page.ts";
import { attributesFor, fits, type Guide, isForeign } from "../merging.ts";
import type { PageType } from "../page-types/index.ts";
import { silenced } from "../shunning.ts";
import { type Subject, subjectsOf } from "../subjects.ts";
import { applicable } from "../tailoring.ts";
import { type Opinion, opinionOn } from "./confirming.ts";
import type { Observation, Sign } from "./observation.ts";
import { isMarkup, signOf } from "./signs.ts";
import { hasShrunk, looksUnusual, misleads } from "./symptoms.ts";
import { countOf } from "./tally.ts";
import type { History, Watch } from "./watch.ts";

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

/** One field of the page in hand. */
interface Hearing {
  subject: Subject;
  sign: Sign;
  history: History | undefined;
  /** Its attribute was taught on pages that have little in common with this one. */
  isAbroad: boolean;
  /** Reads the page again with no attributes, which is dear. */
  opinion(): Opinion;
}

const UNAVAILABLE = /^(?:OutOfStock|SoldOut|Discontinued)$/;
/** The fields whose markup may lag behind the page in a way that costs money. */
const TERMS = ["price", "availability"];

function isInDoubt({ subject, sign, history }: Hearing): boolean {
  return looksUnusual(sign, history) || (sign.isContested === true && !subject.field.kind.verbatim);
}

/** With no source to ask, a value may still stand behind the caption that it always had. */
function hasOldCaption({ subject, sign: { look }, history }: Hearing): boolean {
  const isByText = subject.attribute?.selectors.every(({ expression }) => !/@class|@id|\[\d+\]\//.test(expression));
  return (
    isByText ||
    (look?.frame !== undefined &&
      history !== undefined &&
      countOf(history.looks.frame, look.frame) > 1 &&
      look.frame !== "" &&
      !looksUnusual({ from: "selector", look }, history))
  );
}

function isWithheld(hearing: Hearing): boolean {
  const { subject, sign, history, isAbroad, opinion } = hearing;
  if (!subject.attribute || subject.attribute.origin === "OVERRIDE") return false;
  // Rows that match with nothing in them would keep the page's own rows out.
  if (sign.from !== "selector") return subject.isColumn && (isAbroad || history?.drift !== undefined);
  if (isAbroad) return opinion() === "differs" || (opinion() === "none" && !hasOldCaption(hearing));
  if (!history?.drift) return false;
  const isSuspect = misleads(history.drift.symptom) || looksUnusual(sign, history) || hasShrunk(sign, history);
  return isSuspect && opinion() !== "confirms";
}

function isDisputed({ source, conflicts }: Evidence, sign: Sign | undefined): boolean {
  const sources = [source, ...conflicts.map((conflict) => conflict.source)];
  const isShown = sources.includes("PAGE") || sign?.isConfirmed === true;
  return (
    isShown && (isMarkup(source) ? sources.includes("PAGE") || sign?.isContested === true : sources.some(isMarkup))
  );
}

/** Extracts a page with a site's schemas, less the selectors that cannot be trusted on it, and says how it went. */
export function readWatched(page: Page, { pageType, override, schemas, watch }: Brief): WatchedReading {
  const used = schemas.map((schema) => ({ id: schema.id, attributes: attributesFor(schema, page) }));
  const offered = [...override, ...used.flatMap((schema) => schema.attributes)];
  const abroad = schemas.filter((schema) => isForeign(schema, page)).flatMap(({ attributes }) => attributes);
  const isUnfit = schemas.some(({ layouts }) => layouts.length > 0) && !schemas.some((schema) => fits(schema, page));
  const first = extract(page, { pageType, attributes: offered });

  let own: Extraction | undefined;
  const expected = isUnfit ? [...override, ...schemas.flatMap(({ attributes }) => attributes)] : offered;
  const hearings = subjectsOf(pageType, applicable(expected, page))
    .filter(({ field, attribute }) => !field.extra || (attribute && attribute.origin !== "DISCOVERED"))
    .map((subject): Hearing => {
      const opinion = (): Opinion => {
        own ??= extract(page, { pageType });
        return opinionOn(subject, first, own);
      };
      const history = watch.histories.find(({ name }) => name === subject.field.name);
      const isAbroad = subject.attribute?.origin === "TAUGHT" && abroad.includes(subject.attribute);
      return { subject, sign: signOf(subject, first, page), history, isAbroad, opinion };
    });

  const withheld = hearings.filter(isWithheld);
  const isSilenced = ({ name, origin }: Attribute): boolean =>
    origin !== "OVERRIDE" && withheld.some(({ subject }) => subject.field.name === name);
  const attributes = offered.map((attribute) => (isSilenced(attribute) ? silenced(attribute) : attribute));
  const extraction = withheld.length > 0 ? extract(page, { pageType, attributes }) : first;

  const { availability, closed } = extraction.values;
  const isWithdrawn = (typeof availability === "string" && UNAVAILABLE.test(availability)) || closed === true;
  const signs = hearings
    .filter(({ sign, subject }) => !isWithdrawn || (sign.from === "selector" && !TERMS.includes(subject.field.name)))
    .map((hearing): [string, Sign] => {
      const { subject, sign, isAbroad, opinion } = hearing;
      const { name } = subject.field;
      if (isAbroad && withheld.includes(hearing)) {
        return [name, { origin: sign.origin, isEssential: true, from: opinion() === "none" ? "nowhere" : "fallback" }];
      }
      return [name, isInDoubt(hearing) ? { ...sign, isConfirmed: opinion() === "confirms" } : sign];
    });
  const disputes = first.evidence
    .filter(({ field, row }) => row === null && TERMS.includes(field))
    .filter((evidence) => isDisputed(evidence, signs.find(([name]) => name === evidence.field)?.[1]))
    .map(({ field }) => field);
  const isNewLayout = isUnfit || hearings.some(({ isAbroad }) => isAbroad);
  return {
    extraction,
    attributes,
    schemaIds: used.filter((schema) => schema.attributes.length > 0).map(({ id }) => id),
    observation: { epoch: watch.epoch, score: extraction.qualityScore, isNewLayout, isWithdrawn, signs, disputes },
  };
}
