import type { ReactNode } from "react";
import { Nothing } from "../parts/marks.tsx";

const [WIDTH, HEIGHT, MARGIN] = [112, 24, 3];

/** All are drawn from 0 to 100, so that a list of them can be compared. */
export function Sparkline({ scores }: { scores: number[] }): ReactNode {
  const step = (WIDTH - 2 * MARGIN) / Math.max(scores.length - 1, 1);
  const points = scores.map((score, at) => [
    WIDTH - MARGIN - (scores.length - 1 - at) * step,
    HEIGHT - MARGIN - (score / 100) * (HEIGHT - 2 * MARGIN),
  ]);
  const last = points.at(-1);
  if (!last) return <Nothing />;
  return (
    <svg
      className="sparkline"
      width={WIDTH}
      height={HEIGHT}
      role="img"
      aria-label={`Scores: ${scores.map(Math.round).join(", ")}`}
    >
      <rect width={WIDTH} height={HEIGHT} rx="4" />
      <polyline points={points.join(" ")} />
      <circle cx={last[0]} cy={last[1]} r="2" />
    </svg>
  );
}
