import type { ReactNode } from "react";
import type { Tone } from "./states.tsx";
import { moment, sentence } from "./words.ts";

const TONES: Record<string, Tone> = {
  HEALTHY: "good",
  COMPLETED: "good",
  DELIVERED: "good",
  PUBLISHED: "good",
  ACTIVE: "good",
  IN_FORCE: "good",
  FINISHED: "good",
  NEW: "good",
  BACK: "good",
  CHANGED: "busy",
  GONE: "bad",
  LEARNING: "busy",
  FETCHING: "busy",
  EXTRACTING: "busy",
  RUNNING: "busy",
  HEALING: "warn",
  PENDING: "warn",
  RETRYING: "warn",
  IMPLAUSIBLE: "warn",
  UNSURE: "warn",
  DEGRADED: "bad",
  FAILED: "bad",
  INVALID: "bad",
};

export function State({ of }: { of: string }): ReactNode {
  return <span className={`badge dot ${TONES[of] ?? "plain"}`}>{sentence(of)}</span>;
}

export function Chips({ names, tone = "plain" }: { names: readonly string[]; tone?: Tone }): ReactNode {
  if (names.length === 0) return <Nothing />;
  return (
    <span className="chips">
      {names.map((name) => (
        <span key={name} className={`badge ${tone}`}>
          {name}
        </span>
      ))}
    </span>
  );
}

export function Nothing(): ReactNode {
  return <span className="muted">—</span>;
}

export function Score({ of }: { of: number | null | undefined }): ReactNode {
  return of === null || of === undefined ? <Nothing /> : <span className="score">{Math.round(of)}</span>;
}

/** Rounded down, so that a value never seems to reach a threshold that it misses. */
export function Confidence({ of }: { of: number | null }): ReactNode {
  return of === null ? <Nothing /> : <span title={String(of)}>{Math.floor(of * 100 + 1e-9)}%</span>;
}

export function Time({ of }: { of: string | null | undefined }): ReactNode {
  if (!of) return <Nothing />;
  return (
    <time dateTime={of} title={of}>
      {moment(of)}
    </time>
  );
}
