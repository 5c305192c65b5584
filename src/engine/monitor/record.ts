import { digestOf } from "../values/digest.ts";
import { withoutAnchor } from "../values/url.ts";
import { hasRecovered, onsetOf } from "./drift.ts";
import { addToBaselines, noteObservation } from "./entries.ts";
import { type Entry, isAffected, SCORE, type SiteHistory, showsDrift, WINDOW } from "./health.ts";
import type { Observation } from "./observe.ts";

const MAX_SHOWN_WORDS = 1000;

function withDrifts(history: SiteHistory): SiteHistory {
  for (const [place, field] of history.fields.entries()) {
    if (field.drift && hasRecovered(field, place, history)) field.drift = undefined;
    else field.drift ??= onsetOf(field, place, history);
  }
  return history;
}

/** A copy that may be changed. */
function draftOf(history: SiteHistory): SiteHistory {
  return {
    ...history,
    fields: history.fields.map((field) => ({
      ...field,
      baselines: field.baselines.map((baseline) => ({ ...baseline })),
    })),
    recent: history.recent.map((entry) => ({ ...entry, checks: [...entry.checks] })),
  };
}

export function noteShownWords(history: SiteHistory, digests: readonly number[]): SiteHistory {
  if (digests.length === 0) return history;
  return { ...history, shownWords: [...new Set([...history.shownWords, ...digests])].slice(-MAX_SHOWN_WORDS) };
}

export function noteResult(
  before: SiteHistory,
  result: { id: string; url: string; at: number; observation: Observation },
): SiteHistory {
  const { id, url, at, observation } = result;
  const { failures: _ended, ...history } = draftOf(noteShownWords(before, observation.shownWords));
  const { score, layout, disputes } = observation;
  const entry: Entry = { id, url: digestOf(withoutAnchor(url)), at, score, layout, checks: [], disputes };
  if (observation.epoch === history.epoch) noteObservation(entry, observation, history);
  history.recent.push(entry);
  for (const old of history.recent.splice(0, history.recent.length - WINDOW)) addToBaselines(old, history);
  return withDrifts(history);
}

/** A stored page was read again, and what it gives now counts in place of what it gave. */
export function noteRereading(
  before: SiteHistory,
  { id, observation }: { id: string; observation: Observation },
): SiteHistory {
  const noted = noteShownWords(before, observation.shownWords);
  if (observation.epoch !== before.epoch || !before.recent.some((entry) => entry.id === id)) return noted;
  const history = draftOf(noted);
  for (const entry of history.recent) if (entry.id === id) noteObservation(entry, observation, history);
  return withDrifts(history);
}

/** For a failed fetch or a block page, which say nothing of the selectors. */
export function noteFailure(history: SiteHistory, code: string): SiteHistory {
  return { ...history, failures: { count: (history.failures?.count ?? 0) + 1, code } };
}

/**
 * Starts these fields' histories anew, as their selectors have changed. The results that they affected ask for no
 * further heal, nor do those of the fields that a heal has `attempted` in vain.
 */
export function noteChange(
  before: SiteHistory,
  fields: readonly string[],
  { attempted = [] }: { attempted?: readonly string[] } = {},
): SiteHistory {
  const history = draftOf(before);
  const dealtWith = [SCORE, ...fields, ...attempted];
  for (const entry of history.recent.filter((one) => isAffected(one, history))) {
    const isOpen = history.fields.some(
      (field, place) =>
        field.origin !== "OVERRIDE" && !dealtWith.includes(field.name) && showsDrift(entry, field, place),
    );
    if (!isOpen) entry.isHandled = true;
  }
  for (const [place, { name }] of history.fields.entries()) {
    if (name !== SCORE && !fields.includes(name)) continue;
    history.fields[place] = { name, baselines: [] };
    for (const { checks } of history.recent) if (checks[place]) checks[place] = null;
  }
  return { ...history, epoch: history.epoch + 1 };
}
