import type { ReactNode } from "react";
import type { ScheduleInput } from "../../../sdk/index.ts";
import { Field, type TextOf } from "../../parts/form.tsx";
import { State, Time } from "../../parts/marks.tsx";
import { Facts } from "../../parts/screen.tsx";
import { sentence } from "../../parts/words.ts";
import { type EditorProps, Section, SettingForm, type SettingProps } from "./section.tsx";

export function General({ workflow }: SettingProps): ReactNode {
  const { pageType, minConfidence, schedule, isPaused, nextRunAt } = workflow;
  return (
    <Section title="General" workflow={workflow} editor={Editor}>
      <Facts
        facts={{
          Extracts: pageType ? sentence(pageType) : "Nothing; it stores pages",
          "Minimum confidence": pageType && String(minConfidence),
          Schedule: schedule ? `${schedule.cron} (${schedule.timeZone})` : "By hand",
          "Next run": schedule && (isPaused ? <State of="PAUSED" /> : <Time of={nextRunAt} />),
        }}
      />
    </Section>
  );
}

/** The page type stays, as the workflow's attributes are of that type. */
function Editor(props: EditorProps): ReactNode {
  return (
    <SettingForm {...props} changesIn={generalIn}>
      <GeneralFields workflow={props.workflow} />
    </SettingForm>
  );
}

export function generalIn(text: TextOf): { name: string; schedule: ScheduleInput | null } {
  return { name: text("name"), schedule: text("cron") ? { cron: text("cron"), timeZone: text("timeZone") } : null };
}

export function GeneralFields({ workflow, children }: Partial<SettingProps> & { children?: ReactNode }): ReactNode {
  const timeZone = workflow?.schedule?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  return (
    <div className="controls">
      <Field label="Name" grows>
        <input name="name" defaultValue={workflow?.name} required />
      </Field>
      {children}
      <Field label="Schedule (cron, optional)">
        <input name="cron" className="code" placeholder="0 6 * * *" defaultValue={workflow?.schedule?.cron} />
      </Field>
      <Field label="Time zone">
        <input name="timeZone" defaultValue={timeZone} required />
      </Field>
    </div>
  );
}
