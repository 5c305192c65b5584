import type { Observation, Sign } from "./observation.ts";
import { breaksHabit } from "./tally.ts";
import type { History, Symptom } from "./watch.ts";

/** A list has shrunk when it keeps no more than this share of its usual rows. */
const SHRUNK_SHARE = 0.34;
/** In points of the composite. */
const SCORE_DROP = 15;

export function looksUnusual({ look }: Sign, history: History | undefined): boolean {
  if (!look || !history) return false;
  return breaksHabit(history.looks.frame, look.frame) || breaksHabit(history.looks.shape, look.shape);
}

export function hasShrunk({ rows }: Sign, history: History | undefined): boolean {
  return rows !== undefined && rows <= (history?.level ?? 0) * SHRUNK_SHARE;
}

/** What is amiss with a field on one page. Whether that is news is for the site's history to say. */
export function symptomOf(sign: Sign, history: History): Symptom | undefined {
  if (sign.isUntried) return "untried";
  if (sign.from === "nowhere") return "missing";
  if (sign.from === "fallback") return "fallback";
  if (hasShrunk(sign, history)) return "shrunk";
  if (sign.isConfirmed) return undefined;
  if (sign.hasStrayed || looksUnusual(sign, history)) return "strayed";
  return sign.isContested ? "contested" : undefined;
}

export function scoreSymptomOf({ score }: Observation, { level = 0 }: History): Symptom | undefined {
  return score.composite <= level - SCORE_DROP ? "shrunk" : undefined;
}

/** Whether a selector with this symptom gives wrong values, and not merely none. */
export function misleads(symptom: Symptom): boolean {
  return symptom !== "missing" && symptom !== "fallback" && symptom !== "untried";
}
