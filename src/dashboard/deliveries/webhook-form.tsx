import type { ReactNode } from "react";
import type { WebhookEvent } from "../../sdk/index.ts";
import { useAction } from "../api/requests.ts";
import { CreateWebhookDocument } from "../generated/graphql.ts";
import { Field, Form, Tick } from "../parts/form.tsx";
import { Panel } from "../parts/screen.tsx";
import { Secret } from "../parts/secret.tsx";
import { Problem } from "../parts/states.tsx";
import { sentence } from "../parts/words.ts";

const EVENTS: WebhookEvent[] = ["RESULT", "JOB_FAILED", "RUN_FINISHED", "HEALTH_CHANGED"];

export function WebhookForm({ workflows }: { workflows: { id: string; name: string }[] }): ReactNode {
  const create = useAction(CreateWebhookDocument);
  function save(text: (name: string) => string, form: HTMLFormElement): void {
    const input = {
      url: text("url"),
      workflowId: text("workflowId") || null,
      changedFields: text("changedFields")
        .split(/[\s,]+/)
        .filter(Boolean),
      events: EVENTS.filter(text),
    };
    create.mutate(input, { onSuccess: () => form.reset() });
  }
  return (
    <Panel title="New webhook">
      <Form className="padded stack" onSubmit={save}>
        <div className="controls">
          <Field label="URL" grows>
            <input name="url" type="url" placeholder="https://example.com/hooks/prices" required />
          </Field>
          <Field label="Workflow">
            <select name="workflowId">
              <option value="">All jobs</option>
              {workflows.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </Field>
          <Field label="Only when these fields change">
            <input name="changedFields" placeholder="price, availability" />
          </Field>
        </div>
        <div className="controls">
          {EVENTS.map((event) => (
            <Tick key={event} name={event} defaultChecked={event === "RESULT"}>
              {sentence(event)}
            </Tick>
          ))}
          <button type="submit" className="primary" disabled={create.isPending}>
            Create
          </button>
        </div>
        <Problem error={create.error} />
        <Secret name="Its signing secret" of={create.data?.secret} />
      </Form>
    </Panel>
  );
}
