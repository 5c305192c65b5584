import type { ReactNode } from "react";
import type { WebhookEvent } from "../../sdk/index.ts";
import { useAction } from "../api/requests.ts";
import { CreateWebhookDocument } from "../generated/graphql.ts";
import { Field, type TextOf, Ticks, wordsIn } from "../parts/form.tsx";
import { SavingForm } from "../parts/saving-form.tsx";
import { Panel } from "../parts/screen.tsx";
import { Secret } from "../parts/secret.tsx";
import { WorkflowOptions } from "../parts/workflow-options.tsx";

const EVENTS: WebhookEvent[] = ["RESULT", "JOB_FAILED", "RUN_FINISHED", "HEALTH_CHANGED"];

export function WebhookForm(): ReactNode {
  const create = useAction(CreateWebhookDocument);
  function save(text: TextOf, form: HTMLFormElement): void {
    const input = {
      url: text("url"),
      workflowId: text("workflowId") || null,
      changedFields: wordsIn(text("changedFields")),
      events: EVENTS.filter(text),
    };
    create.mutate(input, { onSuccess: () => form.reset() });
  }
  return (
    <Panel title="New webhook">
      <SavingForm verb="Create" saving={create} onSubmit={save}>
        <div className="controls">
          <Field label="URL" grows>
            <input name="url" type="url" placeholder="https://example.com/hooks/prices" required />
          </Field>
          <Field label="Workflow">
            <select name="workflowId">
              <option value="">All jobs</option>
              <WorkflowOptions />
            </select>
          </Field>
          <Field label="Only when these fields change">
            <input name="changedFields" placeholder="price, availability" />
          </Field>
        </div>
        <Ticks of={EVENTS} isTicked={(event) => event === "RESULT"} />
      </SavingForm>
      <Secret name="Its signing secret" of={create.data?.secret} />
    </Panel>
  );
}
