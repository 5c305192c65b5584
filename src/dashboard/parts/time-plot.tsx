import { type ReactNode, useState } from "react";
import { CartesianGrid, Line, LineChart, ReferenceLine, ResponsiveContainer, Tooltip, XAxis, YAxis } from "recharts";
import { type Mark, spaced } from "./chart-marks.ts";
import { moment } from "./words.ts";

interface TimePlotProps {
  name: string;
  /** Oldest first. A null leaves a gap. */
  points: { time: number; value: number | null }[];
  marks?: Mark[];
  range?: [number, number];
  /** A value holds until the next, as a price does. */
  isStepped?: boolean;
}

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
const AXIS = { tickLine: false, axisLine: false, tick: { fill: "var(--muted)", fontSize: 11 } };

/** In pixels. */
const LABEL_WIDTH = 130;

export function TimePlot({ name, points, marks = [], range, isStepped }: TimePlotProps): ReactNode {
  const [width, setWidth] = useState(LABEL_WIDTH);
  const times = [...points, ...marks].map(({ time }) => time);
  const first = Math.floor(Math.min(...times) / MINUTE_MS) * MINUTE_MS;
  const last = Math.max(Math.ceil(Math.max(...times) / MINUTE_MS) * MINUTE_MS, first + MINUTE_MS);
  const isDays = last - first > 3 * DAY_MS;
  const unit = isDays ? DAY_MS : last - first > DAY_MS / 4 ? 60 * MINUTE_MS : MINUTE_MS;
  const step = Math.ceil((last - first) / 6 / unit) * unit;
  const ticks = Array.from({ length: Math.floor((last - first) / step) + 1 }, (_tick, at) => first + at * step);
  const format = new Intl.DateTimeFormat(
    undefined,
    isDays ? { month: "short", day: "numeric" } : { timeStyle: "short" },
  );

  return (
    <ResponsiveContainer onResize={setWidth}>
      <LineChart data={points} title={`${name} over time`} margin={{ top: 20, right: 44, bottom: 0, left: 12 }}>
        <CartesianGrid vertical={false} stroke="var(--line)" />
        <XAxis
          {...AXIS}
          dataKey="time"
          type="number"
          domain={[first, last]}
          ticks={ticks}
          tickFormatter={(time) => format.format(time)}
        />
        <YAxis
          {...AXIS}
          width="auto"
          tickFormatter={(value) => value.toLocaleString()}
          domain={range ?? ["auto", "auto"]}
        />
        <Tooltip
          labelFormatter={(time) => moment(Number(time))}
          isAnimationActive={false}
          cursor={{ stroke: "var(--line-strong)" }}
          contentStyle={{ background: "var(--surface)", border: "1px solid var(--line-strong)", borderRadius: 6 }}
        />
        {spaced(marks, ((last - first) * LABEL_WIDTH) / width).map(({ time, label }) => (
          <ReferenceLine
            key={time}
            x={time}
            stroke="var(--good)"
            strokeDasharray="3 3"
            label={{ value: label, position: "top", fill: "var(--good)", fontSize: 11 }}
          />
        ))}
        <Line
          name={name}
          dataKey="value"
          type={isStepped ? "stepAfter" : "linear"}
          stroke="var(--accent)"
          strokeWidth={2}
          dot={{ r: 2, fill: "var(--accent)" }}
          isAnimationActive={false}
        />
      </LineChart>
    </ResponsiveContainer>
  );
}
