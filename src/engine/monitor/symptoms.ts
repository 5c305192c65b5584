import { cellsIn, chosenIn } from "../extract/field-readings.ts";
import type { PageReading } from "../extract/read-page.ts";
import { hasOtherContext, rivalOf } from "../extract/selector-signals.ts";
import { constantDigest } from "../extract/site-signals.ts";
import type { ValueField } from "../fields/field.ts";
import { sameValue } from "../fields/reading.ts";
import type { AttributeOrigin } from "../schema/attribute.ts";
import { byOrigin, isMarkup, isSelected } from "../scoring/candidate.ts";
import { hasOneAnswer } from "../scoring/pools.ts";
import { isAskedFor, type Symptom } from "./health.ts";

/** How one field came out on one page. It holds no text of the page. */
export interface FieldObservation {
  name: string;
  origin?: AttributeOrigin;
  isEssential: boolean;
  /** Those that one page can show. */
  symptom?: Symptom;
  /** Of its value, if that should differ between URLs or stay the same for one. */
  digest?: number;
  isDistinctive?: boolean;
  isSteady?: boolean;
  /** Of a column, the filled cells. */
  rows?: number;
}

const ESSENTIAL = ["title", "price", "content"];

export function observeField(field: ValueField, isColumn: boolean, reading: PageReading): FieldObservation {
  const { name, distinctive, kind } = field;
  const all = reading.attributes.filter(({ attribute }) => attribute.name === name);
  const origin = all.map(({ attribute }) => attribute).sort(byOrigin)[0]?.origin;
  const tried = all.filter(({ attribute }) => attribute.origin === origin);
  const own = tried.filter(({ attribute }) => !attribute.from?.isOtherLayout);
  const isExpected = isAskedFor({ origin }) && !tried.some(({ attribute }) => attribute.memory?.isOptional);
  const isEssential = isExpected || ESSENTIAL.includes(name) || (isColumn && distinctive === true);

  const cells = cellsIn(reading, name);
  const chosen = chosenIn(cells);
  const selected = chosen.filter(({ candidates }) => candidates.some((one) => one.origin === origin));
  const read = own.flatMap(({ best }) => best?.candidate ?? [])[0];
  const pools = isColumn ? [] : (cells[0]?.pools ?? []);
  const pool = read && pools.find(({ value }) => sameValue(field, value, read.value));

  const symptomOf = (): Symptom | undefined => {
    if (tried.length > 0 && own.length === 0) {
      if (selected.length > 0) return undefined;
      if (origin === "TAUGHT" || isEssential || chosen.length === 0) return "untried";
    }
    if (read?.isContested) return "contested";
    const isConfirmed = (pool?.pageConfidence ?? 0) >= 0.5;
    if (read && hasOtherContext(read.trust) && !isConfirmed) return "strayed";
    if (read && origin === "DISCOVERED" && hasOneAnswer(field) && rivalOf(pool, pools)) return "contested";
    // A drifting selector's value is held back, which says nothing new of it.
    if (read?.trust?.drifting) return undefined;
    if (chosen.length === 0) return "missing";
    const isStated = origin === "DISCOVERED" && chosen.every(({ candidates }) => candidates.some(isMarkup));
    return own.length > 0 && selected.length < chosen.length / 2 && !isStated && !read ? "fallback" : undefined;
  };
  const isSteady = origin === "TAUGHT" && kind.verbatim === true && !kind.isProse && !field.form;
  const value = isColumn ? undefined : (read?.value ?? chosen[0]?.value);
  return {
    name,
    origin,
    isEssential,
    symptom: symptomOf(),
    ...(isColumn && chosen.length > 0 && { rows: chosen.length }),
    ...(value &&
      (distinctive || isSteady) && { digest: constantDigest(field, value), isDistinctive: distinctive, isSteady }),
  };
}

/** Whether the markup differs from what the page shows. */
export function isDisputed(name: string, reading: PageReading): boolean {
  const pools = cellsIn(reading, name).length === 1 ? (cellsIn(reading, name)[0]?.pools ?? []) : [];
  const stated = pools.filter(({ candidates }) => candidates.some(isMarkup));
  const isShown = ({ candidates }: (typeof pools)[number]): boolean =>
    candidates.some(({ origin }) => origin === "PAGE");
  const isLikely = ({ score, candidates }: (typeof pools)[number]): boolean => score > 0 || candidates.some(isSelected);
  return stated.length > 0 && !stated.some(isShown) && pools.some((pool) => isShown(pool) && isLikely(pool));
}
