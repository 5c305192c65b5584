import type { ReactNode } from "react";
import type { ExpressionFragment, LearningRunFragment, VersionFragment } from "../generated/graphql.ts";
import { isSame } from "../parts/json.ts";

type Change = LearningRunFragment["changes"][number];

export function linesOf(selectors: ExpressionFragment[]): string[] {
  return [...new Set(selectors.map(({ within, expression }) => (within ? `${within} → ${expression}` : expression)))];
}

export function changesBetween(older: VersionFragment | undefined, newer: VersionFragment): Change[] {
  const [before, after] = [older?.attributes ?? [], newer.attributes];
  const selectorsIn = (attributes: typeof after, field: string): ExpressionFragment[] =>
    attributes.flatMap(({ name, selectors }) => (name === field ? selectors : []));
  return [...new Set([...after, ...before].map(({ name }) => name))]
    .map((field) => ({ field, before: selectorsIn(before, field), after: selectorsIn(after, field) }))
    .filter((change) => !isSame(change.before, change.after));
}

export function SelectorDiff({ changes }: { changes: Change[] }): ReactNode {
  if (changes.length === 0) return <p className="muted">No selector changed.</p>;
  return (
    <dl className="diff">
      {changes.map((change) => {
        const [before, after] = [linesOf(change.before), linesOf(change.after)];
        return (
          <div key={change.field}>
            <dt>{change.field}</dt>
            <dd>
              {before.map((line) => !after.includes(line) && <del key={line}>{line}</del>)}
              {after.map((line) =>
                before.includes(line) ? <span key={line}>{line}</span> : <ins key={line}>{line}</ins>,
              )}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
