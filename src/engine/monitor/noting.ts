import { digestOf } from "../values/digest.ts";
import { withoutAnchor } from "../values/url.ts";
import type { Look, Observation, Sign } from "./observation.ts";
import { hasRecovered, onsetOf } from "./onset.ts";
import { scoreSymptomOf, symptomOf } from "./symptoms.ts";
import { LEAST_FOR_HABIT, newTally, tallied } from "./tally.ts";
import {
  draftOf,
  type Entry,
  type History,
  isAffected,
  SCORE,
  showsDrift,
  symptomAt,
  urlsIn,
  type Visit,
  type Watch,
  WINDOW,
} from "./watch.ts";

/** Fields beyond these are not watched, which bounds the watch. */
const MAX_HISTORIES = 32;
export const MAX_GOOD = 50;
/** The latest lesson's examples, or else a site's first results, stay among the good ones. */
export const FIRST_GOOD = 2;
/** The weight of one result in a usual level. */
const LEVEL_WEIGHT = 0.1;

function newHistory(name: string): History {
  return { name, symptoms: newTally(), looks: { frame: newTally(), shape: newTally() } };
}

/** The place of a field's history, which is begun if need be; -1 if there is no room. */
export function placeOf(name: string, { histories }: Watch): number {
  const place = histories.findIndex((history) => history.name === name);
  return place >= 0 || histories.length >= MAX_HISTORIES ? place : histories.push(newHistory(name)) - 1;
}

function learnLevel(history: History, level: number | undefined): void {
  if (level === undefined) return;
  const usual = history.level ?? level;
  history.level = Math.round(100 * (usual + (level - usual) * LEVEL_WEIGHT)) / 100;
}

export function learnLook(history: History, { frame, shape }: Look): void {
  history.looks = { frame: tallied(history.looks.frame, frame), shape: tallied(history.looks.shape, shape) };
}

function noteSign(entry: Entry, name: string, sign: Sign, watch: Watch): void {
  const place = placeOf(name, watch);
  const history = watch.histories[place];
  if (!history) return;
  Object.assign(history, { origin: sign.origin, isEssential: sign.isEssential });
  const twins = watch.recent.filter(
    ({ url, notes }) => sign.digest !== undefined && url !== entry.url && notes[place]?.[1] === sign.digest,
  );
  // Only the second page with a value shows that the first had it too.
  for (const { notes } of twins) notes[place] = [notes[place]?.[0] || "constant", sign.digest];
  const symptom = symptomOf(sign, history) ?? (twins.length > 0 ? "constant" : "");
  entry.notes[place] = sign.digest === undefined ? [symptom] : [symptom, sign.digest];
  if (history.drift || entry.isNewLayout || symptom === "strayed" || symptom === "shrunk") return;
  learnLevel(history, sign.rows);
  const { frame } = history.looks;
  // A page fetched again says nothing new of what the site's pages have in common.
  const urls = urlsIn([...watch.recent, ...watch.good]);
  if (!sign.look || (urls.has(entry.url) && frame.total >= Math.max(urls.size, LEAST_FOR_HABIT))) return;
  learnLook(history, sign.look);
}

function noteScore(entry: Entry, observation: Observation, watch: Watch): void {
  const place = placeOf(SCORE, watch);
  const history = watch.histories[place];
  if (!history || observation.isWithdrawn) return;
  const symptom = scoreSymptomOf(observation, history);
  entry.notes[place] = [symptom ?? ""];
  if (!symptom && !history.drift && !entry.isNewLayout) learnLevel(history, observation.score.composite);
}

/** Takes a result that leaves the window into the histories. */
function retire(entry: Entry, watch: Watch): void {
  for (const [place, history] of watch.histories.entries()) {
    if (history.drift || entry.isNewLayout || !entry.notes[place]) continue;
    history.symptoms = tallied(history.symptoms, symptomAt(entry, place));
  }
  const isBad = isAffected(entry, watch);
  if (isBad) watch.good = watch.good.filter(({ id }) => id !== entry.id);
  if (isBad || entry.isSpent) return;
  const visit = { id: entry.id, url: entry.url };
  const known = watch.good.findIndex(({ url }) => url === entry.url);
  if (known >= 0 && known < FIRST_GOOD) watch.good[known] = visit;
  else watch.good = [...watch.good.filter(({ url }) => url !== entry.url), visit];
  if (watch.good.length > MAX_GOOD) watch.good.splice(FIRST_GOOD, 1);
}

export function visitOf({ id, url }: { id: string; url: string }): Visit {
  return { id, url: digestOf(withoutAnchor(url)) };
}

export function noteResult(
  before: Watch,
  { id, url, at, observation }: { id: string; url: string; at: number; observation: Observation },
): Watch {
  const { failures: _ended, ...watch } = draftOf(before);
  const { score, disputes, isNewLayout } = observation;
  const entry: Entry = { ...visitOf({ id, url }), at, score, notes: [], disputes };
  if (observation.epoch === watch.epoch) {
    if (isNewLayout) entry.isNewLayout = true;
    noteScore(entry, observation, watch);
    for (const [name, sign] of observation.signs) noteSign(entry, name, sign, watch);
  } else if (isNewLayout) {
    entry.isSpent = true;
  }
  entry.notes = Array.from(entry.notes, (note) => note ?? null);
  watch.recent.push(entry);
  for (const old of watch.recent.splice(0, watch.recent.length - WINDOW)) retire(old, watch);
  for (const [place, history] of watch.histories.entries()) {
    if (history.drift && hasRecovered(history, place, watch)) history.drift = undefined;
    else history.drift ??= onsetOf(history, place, watch);
  }
  return watch;
}

/** For a failed fetch or a block page, which say nothing of the selectors. */
export function noteFailure(before: Watch, code: string): Watch {
  const watch = draftOf(before);
  return { ...watch, failures: { count: (watch.failures?.count ?? 0) + 1, code } };
}

/** Starts the histories of the `changed` fields anew. The `unrepaired` drift until they are read again. */
export function noteVersion(
  before: Watch,
  { changed, unrepaired }: { changed: string[]; unrepaired: string[] },
): Watch {
  const watch = draftOf(before);
  const affected = watch.recent.filter((entry) => isAffected(entry, watch));
  const since = (affected[0] ?? watch.recent.at(-1))?.at ?? 0;
  const isDealtWith = ({ name }: History): boolean => name === SCORE || [...changed, ...unrepaired].includes(name);
  for (const entry of affected) {
    const isOpen = watch.histories.some((one, place) => !isDealtWith(one) && showsDrift(entry, one, place));
    Object.assign(entry, { isNewLayout: undefined, isSpent: entry.isSpent || !isOpen });
  }
  for (const [place, history] of watch.histories.entries()) {
    if (unrepaired.includes(history.name)) {
      history.drift = { symptom: "missing", since, ...history.drift, isUnrepaired: true };
    } else if (isDealtWith(history)) {
      watch.histories[place] = newHistory(history.name);
      for (const { notes } of watch.recent) if (notes[place]) notes[place] = null;
    }
  }
  return { ...watch, epoch: watch.epoch + 1 };
}
