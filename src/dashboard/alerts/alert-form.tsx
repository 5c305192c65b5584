import type { ReactNode } from "react";
import { useAction } from "../api/requests.ts";
import { type ItemType, titleOf, typeIn } from "../data/item-types.ts";
import { CreateWebhookDocument } from "../generated/graphql.ts";
import { useAddress } from "../parts/address.ts";
import { Field, type TextOf } from "../parts/form.tsx";
import { Repeated, useRows } from "../parts/repeated.tsx";
import { SavingForm } from "../parts/saving-form.tsx";
import { Panel } from "../parts/screen.tsx";
import { WorkflowOptions } from "../parts/workflow-options.tsx";
import { ConditionFields, conditionsIn } from "./condition-fields.tsx";
import { ReceiverFields, receiverIn } from "./receiver-fields.tsx";

interface AlertFormProps {
  types: ItemType[];
  /** Only a request to a server is signed. */
  onDone(secret: string | null): void;
}

export function AlertForm({ types, onDone }: AlertFormProps): ReactNode {
  const address = useAddress();
  const type = (typeIn(address, types) ?? types.find(({ name }) => name === "Product")) as ItemType;
  const workflowId = address.get("workflowId");
  const conditions = useRows([null]);
  const create = useAction(CreateWebhookDocument);
  function save(text: TextOf): void {
    const receiver = receiverIn(text);
    create.mutate(
      { ...receiver, ...conditionsIn(text, conditions.rows, type), events: ["ITEM_CHANGED"], workflowId },
      { onSuccess: ({ secret }) => onDone(receiver.format === "JSON" ? secret : null) },
    );
  }
  return (
    <Panel title="New alert">
      <SavingForm verb="Create" saving={create} onSubmit={save}>
        <div className="controls">
          <Field label="Watch">
            <select value={type.name} onChange={({ target }) => address.set({ type: target.value })}>
              {types.map(({ name }) => (
                <option key={name} value={name}>
                  {titleOf(name)}
                </option>
              ))}
            </select>
          </Field>
          <Field label="Seen by">
            <select
              value={workflowId ?? ""}
              onChange={({ target }) => address.set({ workflowId: target.value, type: type.name })}
            >
              <option value="">Any workflow or job</option>
              <WorkflowOptions />
            </select>
          </Field>
        </div>
        <Repeated noun="condition" of={conditions}>
          {(row) => <ConditionFields key={type.name} type={type} row={row} />}
        </Repeated>
        <small className="muted">One condition that holds is enough. With none, every change is sent.</small>
        <ReceiverFields />
      </SavingForm>
    </Panel>
  );
}
