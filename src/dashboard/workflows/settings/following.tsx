import type { ReactNode } from "react";
import { Link } from "react-router";
import type { FollowInput } from "../../../sdk/index.ts";
import { workflowPath } from "../../parts/address.ts";
import { Field, type TextOf } from "../../parts/form.tsx";
import { Facts } from "../../parts/screen.tsx";
import { counted } from "../../parts/words.ts";
import { WorkflowOptions } from "../../parts/workflow-options.tsx";
import { type EditorProps, Section, SettingForm, type SettingProps } from "./section.tsx";
import { ChoiceFields, choiceIn, describeChoice } from "./url-choice.tsx";

const CLEARING = { label: "Stop following", question: "Stop following lists?", changes: { follow: null } };

export function Following({ workflow }: SettingProps): ReactNode {
  const { follow } = workflow;
  const target = follow?.workflow;
  return (
    <Section title="Following" workflow={workflow} editor={Editor}>
      {follow ? (
        <Facts
          facts={{
            Reads: `Up to ${counted(follow.maxPages, "page")}`,
            Submits: target && `${describeChoice(follow)}, up to ${follow.maxUrls.toLocaleString()}`,
            To: target && <Link to={workflowPath(target.id)}>{target.name}</Link>,
          }}
        />
      ) : (
        <p className="muted">Off. A workflow of list pages can read their next pages, and submit their rows' URLs.</p>
      )}
    </Section>
  );
}

function followIn(text: TextOf): FollowInput {
  return {
    maxPages: Number(text("maxPages")),
    maxUrls: Number(text("maxUrls")),
    workflowId: text("workflowId") || null,
    ...choiceIn(text),
  };
}

function Editor(props: EditorProps): ReactNode {
  const { follow } = props.workflow;
  return (
    <SettingForm {...props} clearing={follow && CLEARING} changesIn={(text) => ({ follow: followIn(text) })}>
      <div className="controls">
        <Field label="Most pages per list">
          <input name="maxPages" type="number" min={1} defaultValue={follow?.maxPages ?? 10} required />
        </Field>
        <Field label="Submit the rows' URLs to" grows>
          <select name="workflowId" defaultValue={follow?.workflow?.id}>
            <option value="">No workflow</option>
            <WorkflowOptions chosen={follow?.workflow} except={props.workflow.id} />
          </select>
        </Field>
      </div>
      <div className="controls">
        <Field label="Most URLs per list">
          <input name="maxUrls" type="number" min={1} defaultValue={follow?.maxUrls ?? 1000} required />
        </Field>
        <ChoiceFields of={follow} />
      </div>
    </SettingForm>
  );
}
