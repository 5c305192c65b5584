import { type ReactNode, useState } from "react";
import type { ScheduleInput } from "../../sdk/index.ts";
import { Field, type TextOf } from "../parts/form.tsx";
import { type Choice, choiceOf, cronOf, describeCron, FREQUENCIES, USUAL_CHOICE, WEEKDAYS } from "./schedule.ts";

const [BY_HAND, BY_CRON] = ["By hand", "By a cron expression"];

export function scheduleIn(text: TextOf): ScheduleInput | null {
  return text("cron") ? { cron: text("cron"), timeZone: text("timeZone") } : null;
}

interface ScheduleFieldsProps {
  cron?: string | undefined;
  timeZone?: string | undefined;
}

export function ScheduleFields({ cron = "", timeZone }: ScheduleFieldsProps): ReactNode {
  const [choice, setChoice] = useState(choiceOf(cron) ?? { ...USUAL_CHOICE, frequency: cron ? BY_CRON : BY_HAND });
  const [expression, setExpression] = useState(cron);
  const pattern = FREQUENCIES[choice.frequency] ?? "";
  function choose(change: Partial<Choice>): void {
    const next = { ...choice, ...change };
    setChoice(next);
    if (next.frequency !== BY_CRON) setExpression(cronOf(next));
  }
  return (
    <div className="controls">
      <Field label="Runs">
        <select value={choice.frequency} onChange={({ target }) => choose({ frequency: target.value })}>
          {[BY_HAND, ...Object.keys(FREQUENCIES), BY_CRON].map((frequency) => (
            <option key={frequency}>{frequency}</option>
          ))}
        </select>
      </Field>
      {pattern.includes("D") && (
        <Field label="Day">
          <select value={choice.weekday} onChange={({ target }) => choose({ weekday: target.value })}>
            {WEEKDAYS.map((day, at) => (
              <option key={day} value={at}>
                {day}
              </option>
            ))}
          </select>
        </Field>
      )}
      {pattern.includes("H") && (
        <Field label="At">
          <input type="time" value={choice.time} onChange={({ target }) => choose({ time: target.value })} required />
        </Field>
      )}
      {choice.frequency === BY_CRON ? (
        <Field label="Cron expression">
          <input
            name="cron"
            className="code"
            placeholder="0 6 * * *"
            value={expression}
            onChange={({ target }) => setExpression(target.value)}
            required
          />
        </Field>
      ) : (
        <input type="hidden" name="cron" value={expression} />
      )}
      {choice.frequency !== BY_HAND && (
        <Field label="Time zone">
          <input name="timeZone" defaultValue={timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone} required />
        </Field>
      )}
      {choice.frequency === BY_CRON && <output className="tick muted">{describeCron(expression.trim())}</output>}
    </div>
  );
}
