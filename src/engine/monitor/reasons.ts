import { AFFECTED, areEnough, type Entry, type FieldHistory, SCORE, type SiteHistory, type Symptom } from "./health.ts";

export interface Reason {
  code: "FIELD_DRIFT" | "SCORE_DROP" | "NEW_LAYOUT" | "OVERRIDE_DRIFT" | "SOURCES_DISAGREE" | "FETCHES_FAILING";
  field?: string;
  message: string;
}

const SYMPTOM_TEXTS: Record<Symptom, string> = {
  missing: "is missing from pages that should have it",
  fallback: "is no longer found by its selectors; the page's own sources stand in",
  untried: "has no selector for the layout of these pages",
  strayed: "is read from a place that looks unlike its usual one",
  contested: "no longer agrees with the page's own sources",
  constant: "has the same value on different pages",
  changed: "has another value than before on URL after URL",
  shrunk: "has far fewer rows than usual",
};

export function driftReasons({ name, origin, drift, baselines }: FieldHistory): Reason[] {
  if (!drift) return [];
  if (name === SCORE) {
    const usual = Math.round(baselines[0]?.level ?? 0);
    return [{ code: "SCORE_DROP", message: `Scores have fallen well below their usual ${usual}.` }];
  }
  const account = `"${name}" ${SYMPTOM_TEXTS[drift.symptom]}.`;
  if (origin === "OVERRIDE") {
    return [
      { code: "OVERRIDE_DRIFT", field: name, message: `${account} Its override is never rewritten: please check it.` },
    ];
  }
  return [{ code: "FIELD_DRIFT", field: name, message: account }];
}

export function otherReasons(history: SiteHistory, unknown: Entry[]): Reason[] {
  const { recent, failures } = history;
  const reasons: Reason[] = [];
  if (areEnough(unknown, history)) {
    const message = `${unknown.length} of the last ${recent.length} pages have a layout that no schema was verified on.`;
    reasons.push({ code: "NEW_LAYOUT", message });
  }
  for (const field of new Set(recent.flatMap(({ disputes }) => disputes))) {
    const disputed = recent.filter(({ disputes }) => disputes.includes(field));
    const message = `The structured data and the visible page disagree on "${field}" in ${disputed.length} of the last ${recent.length} results.`;
    if (areEnough(disputed, history)) reasons.push({ code: "SOURCES_DISAGREE", field, message });
  }
  if (failures && failures.count >= AFFECTED) {
    reasons.push({
      code: "FETCHES_FAILING",
      message: `The last ${failures.count} fetches failed, the latest with ${failures.code}.`,
    });
  }
  return reasons;
}
