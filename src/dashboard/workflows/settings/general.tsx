import type { ReactNode } from "react";
import type { CreateWorkflowInput, PageType } from "../../../sdk/index.ts";
import { Field, PageTypeOptions, type TextOf } from "../../parts/form.tsx";
import { State, Time } from "../../parts/marks.tsx";
import { Facts } from "../../parts/screen.tsx";
import { sentence } from "../../parts/words.ts";
import { describeSchedule } from "../schedule.ts";
import { ScheduleFields, scheduleIn } from "../schedule-fields.tsx";
import { type EditorProps, Section, SettingForm, type SettingProps } from "./section.tsx";

export function General({ workflow }: SettingProps): ReactNode {
  const { pageType, minConfidence, schedule, isPaused, nextRunAt } = workflow;
  return (
    <Section title="General" workflow={workflow} editor={Editor}>
      <Facts
        facts={{
          Extracts: workflow.crawl ? null : pageType ? sentence(pageType) : "Nothing; it stores pages",
          "Minimum confidence": pageType && String(minConfidence),
          Schedule: describeSchedule(schedule),
          "Next run": schedule && (isPaused ? <State of="PAUSED" /> : <Time of={nextRunAt} />),
        }}
      />
    </Section>
  );
}

function Editor(props: EditorProps): ReactNode {
  const { workflow } = props;
  const own = workflow.attributes.map(({ name }) => name);
  return (
    <SettingForm {...props} changesIn={(text) => generalIn(text, workflow)}>
      <GeneralFields workflow={workflow} />
      {own.length > 0 && (
        <small className="muted">Another page type removes this workflow's own selectors of {own.join(", ")}.</small>
      )}
    </SettingForm>
  );
}

/** An extractor replaces the attributes too, so it is sent only with another page type. */
export function generalIn(text: TextOf, before?: SettingProps["workflow"]): CreateWorkflowInput {
  const pageType = (text("pageType") || null) as PageType | null;
  return {
    name: text("name"),
    schedule: scheduleIn(text),
    ...(!before?.crawl &&
      pageType !== before?.pageType && { extractor: pageType && { pageType, minConfidence: before?.minConfidence } }),
  };
}

export function GeneralFields({ workflow }: Partial<SettingProps>): ReactNode {
  return (
    <>
      <div className="controls">
        <Field label="Name" grows>
          <input name="name" defaultValue={workflow?.name} required />
        </Field>
        {!workflow?.crawl && (
          <Field label="Page type">
            <select name="pageType" defaultValue={workflow ? (workflow.pageType ?? "") : "PRODUCT"}>
              <PageTypeOptions withAuto />
              <option value="">None: only store pages</option>
            </select>
          </Field>
        )}
      </div>
      <ScheduleFields cron={workflow?.schedule?.cron} timeZone={workflow?.schedule?.timeZone} />
    </>
  );
}
