import {
  AFFECTED,
  areEnough,
  type Baseline,
  type Drift,
  type Entry,
  type FieldHistory,
  isAskedFor,
  misreads,
  type SiteHistory,
  type Symptom,
  symptomAt,
  urlsIn,
} from "./health.ts";

/**
 * How unlikely a run of symptoms must be, if nothing had changed. A symptom's first appearance is tested once in a
 * site's life. One that comes and goes is tested at every result, so chance gets many more tries.
 */
const CHANCE = { firstOfEssential: 0.02, first: 1e-4, recurring: 1e-6 };
/** A symptom that is rarer than this is as good as unknown to the site. */
const RARE = 0.01;
/** A person who asks for a field expects it, which counts as so many results that had it. */
const EXPECTATION = 3;
/** For a taught field, where chance plays no part: it has no selector for the pages, or they used to have it. */
const AFFECTED_IF_CERTAIN = 3;
/** Of URLs that had no symptom at an earlier fetch. */
const LEAST_SOUND_URLS = 2;

interface Count {
  hits: number;
  total: number;
}

function logChoose(n: number, k: number): number {
  let sum = 0;
  for (let at = 1; at <= k; at++) sum += Math.log((n - k + at) / at);
  return sum;
}

/** Fisher's exact test, one-sided: the chance that so many of all the hits fall among the later results. */
function chanceOf(earlier: Count, later: Count): number {
  const [hits, total] = [earlier.hits + later.hits, earlier.total + later.total];
  const all = logChoose(total, later.total);
  let chance = 0;
  for (let among = later.hits; among <= Math.min(hits, later.total); among++) {
    const ways = logChoose(hits, among) + logChoose(total - hits, later.total - among);
    chance += Math.exp(ways - all);
  }
  return chance;
}

function isSurprising(earlier: Count, later: Count, { isEssential }: FieldHistory): boolean {
  if (earlier.hits > earlier.total * RARE) return chanceOf(earlier, later) < CHANCE.recurring;
  return chanceOf({ ...earlier, hits: 0 }, later) < (isEssential ? CHANCE.firstOfEssential : CHANCE.first);
}

/** Whether the URLs that were sound before a run have all come back with the symptom. Luck of the draw cannot do that. */
function failsOnSoundUrls(sound: Entry[], run: Entry[], hits: Entry[]): boolean {
  const urls = urlsIn(sound);
  const again = run.filter(({ url }) => urls.has(url));
  return urlsIn(again).size >= LEAST_SOUND_URLS && again.every((entry) => hits.includes(entry));
}

/** How many results with this field's drift are enough to act on. */
export function leastAffected({ origin }: FieldHistory): number {
  return origin === "TAUGHT" ? AFFECTED_IF_CERTAIN : AFFECTED;
}

function driftIn(hits: Entry[], place: number): Drift {
  const symptoms = hits.flatMap((entry) => symptomAt(entry, place) ?? []);
  const often = (symptom: Symptom): number => symptoms.filter((other) => other === symptom).length;
  const ranked = symptoms.toSorted((a, b) => Number(misreads(b)) - Number(misreads(a)) || often(b) - often(a));
  const constant =
    ranked[0] === "constant" && hits.findLast((entry) => symptomAt(entry, place) === "constant")?.checks[place]?.[1];
  return {
    symptom: ranked[0] ?? "missing",
    since: Math.min(...hits.map(({ at }) => at)),
    ...(constant && { constant }),
  };
}

/** A run of one layout's results that is unlike all that went before on that layout. */
function runIn(
  entries: Entry[],
  baseline: Baseline | undefined,
  place: number,
  history: SiteHistory,
): Entry[] | undefined {
  const field = history.fields[place] as FieldHistory;
  const { results = 0, empty = 0, misread = 0 } = baseline ?? {};
  // A person may want just what the page contests, such as a struck price.
  const isContested = entries.some((entry) => symptomAt(entry, place) === "contested");
  const expected = isAskedFor(field) && field.isEssential && !isContested ? EXPECTATION : 0;
  const families: [past: number, test: (symptom: Symptom) => boolean][] = [
    [misread, misreads],
    [empty, (symptom) => !misreads(symptom)],
    [misread + empty, () => true],
  ];
  const hasRepeats = urlsIn(entries).size <= entries.length - LEAST_SOUND_URLS;
  for (const [past, test] of families) {
    const all = entries.filter((entry) => {
      const symptom = symptomAt(entry, place);
      return symptom && test(symptom);
    });
    for (const [skipped, first] of all.entries()) {
      const [hits, start] = [all.slice(skipped), entries.indexOf(first)];
      if (!areEnough(hits, history, leastAffected(field))) break;
      const earlier = { hits: past + skipped, total: results + start + expected };
      const run = entries.slice(start);
      const sound = (): Entry[] => entries.slice(0, start).filter((entry) => !symptomAt(entry, place));
      if (
        (areEnough(hits, history) && isSurprising(earlier, { hits: hits.length, total: run.length }, field)) ||
        (hasRepeats && failsOnSoundUrls(sound(), run, hits))
      )
        return hits;
    }
  }
  return undefined;
}

/** The drift that a field's latest results show, if they show one. */
export function onsetOf(field: FieldHistory, place: number, history: SiteHistory): Drift | undefined {
  const entries = history.recent.filter(({ checks }) => checks[place]);
  const untried = entries.filter((entry) => symptomAt(entry, place) === "untried");
  if (areEnough(untried, history, leastAffected(field))) return driftIn(untried, place);
  if (entries.filter((entry) => symptomAt(entry, place)).length < leastAffected(field)) return undefined;
  for (const layout of new Set(entries.map((entry) => entry.layout))) {
    const baseline = field.baselines.find((one) => one.layout === layout);
    const own = entries.filter((entry) => entry.layout === layout);
    const hits = runIn(own, baseline, place, history);
    if (hits) return driftIn(hits, place);
  }
  return undefined;
}

/** Whether a drifting field behaves as it used to, as when the site undoes its change. */
export function hasRecovered({ baselines }: FieldHistory, place: number, { recent }: SiteHistory): boolean {
  const entries = recent.filter(({ checks }) => checks[place]);
  const usualShare = ({ layout }: Entry): number => {
    const { results = 0, empty = 0, misread = 0 } = baselines.find((one) => one.layout === layout) ?? {};
    return Math.min((empty + misread) / (results || 1), 0.5);
  };
  const usual = entries.reduce((sum, entry) => sum + usualShare(entry), 0);
  return entries.length >= recent.length / 2 && entries.filter((entry) => symptomAt(entry, place)).length <= usual;
}
