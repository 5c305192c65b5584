import { type Entry, type FieldHistory, misreads, newHistory, type SiteHistory, type Symptom } from "./health.ts";

/** What 0.1.0 stored, as far as it is still of use. */
interface Watch extends Pick<SiteHistory, "epoch" | "good" | "failures"> {
  version: 1;
  histories: (Omit<FieldHistory, "baselines"> & {
    symptoms: { total: number; counts: [Symptom, number][] };
    level?: number;
  })[];
  recent: (Omit<Entry, "layout" | "checks" | "isHandled"> & { notes: Entry["checks"]; isSpent?: boolean })[];
}

function upgradeField({ name, origin, isEssential, symptoms, level, drift }: Watch["histories"][number]): FieldHistory {
  const countOf = (areWrong: boolean): number =>
    symptoms.counts.reduce((sum, [symptom, count]) => sum + (misreads(symptom) === areWrong ? count : 0), 0);
  const baseline = { layout: "", results: symptoms.total, empty: countOf(false), misread: countOf(true), level };
  return {
    name,
    origin,
    isEssential,
    baselines: [baseline],
    drift: drift && { symptom: drift.symptom, since: drift.since },
  };
}

/** 0.1.0 did not tell layouts apart, and its digests of values were made in another way. */
export function upgradeWatch(stored: unknown): SiteHistory {
  const { version } = stored as { version?: number };
  if (version !== 1) return version === 2 ? (stored as SiteHistory) : newHistory();
  const { epoch, histories, recent, good, failures } = stored as Watch;
  return {
    ...newHistory(),
    epoch,
    fields: histories.map(upgradeField),
    recent: recent.map(({ notes, isSpent, ...entry }) => ({
      ...entry,
      layout: "",
      checks: notes.map((note) => note && [note[0]]),
      isHandled: isSpent,
    })),
    good,
    ...(failures && { failures }),
  };
}
