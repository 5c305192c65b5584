export interface Mark {
  time: number;
  label: string;
}

/** Of marks that stand closer than `gapMs`, the latest is labelled and says how many it stands for. */
export function spaced(marks: Mark[], gapMs: number): Mark[] {
  const [latest, ...earlier] = marks.toSorted((a, b) => b.time - a.time);
  if (!latest) return [];
  const near = earlier.filter(({ time }) => latest.time - time < gapMs);
  return [
    { ...latest, label: near.length > 0 ? `${latest.label} (+${near.length})` : latest.label },
    ...near.map(({ time }) => ({ time, label: "" })),
    ...spaced(earlier.slice(near.length), gapMs),
  ];
}
