import type { ReactNode } from "react";
import { useAction } from "../api/requests.ts";
import type { ItemType } from "../data/item-types.ts";
import { type AlertFragment, UpdateWebhookDocument } from "../generated/graphql.ts";
import { type TextOf, Tick } from "../parts/form.tsx";
import { Repeated, useRows } from "../parts/repeated.tsx";
import { SavingForm } from "../parts/saving-form.tsx";
import { ConditionFields, conditionsIn, rowsOf } from "./condition-fields.tsx";

interface AlertEditorProps {
  alert: AlertFragment;
  types: ItemType[];
  onDone(): void;
}

export function AlertEditor({ alert, types, onDone }: AlertEditorProps): ReactNode {
  const type = types.find(({ name }) => name === (alert.itemTypes[0] ?? "Product"));
  const rows = type && rowsOf(alert, type);
  const conditions = useRows(rows ?? []);
  const update = useAction(UpdateWebhookDocument);
  if (!type || !rows)
    return (
      <p className="muted">
        This form cannot hold these conditions. Change them with <code>updateWebhook</code> in the API.
      </p>
    );
  const save = (text: TextOf): void => {
    const { when, whenItem } = conditionsIn(text, conditions.rows, type);
    update.mutate({ id: alert.id, when, whenItem, digest: Boolean(text("digest")) }, { onSuccess: onDone });
  };
  return (
    <SavingForm verb="Save" saving={update} onSubmit={save}>
      <Repeated noun="condition" of={conditions}>
        {(row, initial) => <ConditionFields type={type} row={row} initial={initial} />}
      </Repeated>
      <Tick name="digest" defaultChecked={alert.digest}>
        One digest for each run
      </Tick>
    </SavingForm>
  );
}
