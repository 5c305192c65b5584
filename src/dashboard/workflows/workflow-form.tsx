import type { ReactNode } from "react";
import type { PageType, ScheduleInput } from "../../sdk/index.ts";
import type { PipelineFragment } from "../generated/graphql.ts";
import { Field, Form, PageTypeOptions } from "../parts/form.tsx";
import { Problem } from "../parts/states.tsx";

interface WorkflowFormProps {
  /** The one that is edited. Its page type stays, as its attributes are of that type. */
  workflow?: PipelineFragment;
  saving: { isPending: boolean; error: Error | null };
  onSave(settings: { name: string; schedule: ScheduleInput | null }, pageType: PageType): void;
}

export function WorkflowForm({ workflow, saving, onSave }: WorkflowFormProps): ReactNode {
  function save(text: (name: string) => string): void {
    const schedule = text("cron") ? { cron: text("cron"), timeZone: text("timeZone") } : null;
    onSave({ name: text("name"), schedule }, text("pageType") as PageType);
  }
  return (
    <Form className="padded stack" onSubmit={save}>
      <div className="controls">
        <Field label="Name" grows>
          <input name="name" defaultValue={workflow?.name} required />
        </Field>
        {!workflow && (
          <Field label="Page type">
            <select name="pageType" defaultValue="PRODUCT">
              <PageTypeOptions />
            </select>
          </Field>
        )}
        <Field label="Schedule (cron, optional)">
          <input name="cron" className="code" placeholder="0 6 * * *" defaultValue={workflow?.schedule?.cron} />
        </Field>
        <Field label="Time zone">
          <input
            name="timeZone"
            defaultValue={workflow?.schedule?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone}
            required
          />
        </Field>
        <button type="submit" className="primary" disabled={saving.isPending}>
          {workflow ? "Save" : "Create"}
        </button>
      </div>
      <Problem error={saving.error} />
    </Form>
  );
}
