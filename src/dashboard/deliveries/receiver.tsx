import { type ReactNode, useState } from "react";
import { useAction } from "../api/requests.ts";
import * as api from "../generated/graphql.ts";
import { ActionButton } from "../parts/action-button.tsx";
import { useAddress } from "../parts/address.ts";
import { Field, Form } from "../parts/form.tsx";
import { Problem } from "../parts/states.tsx";
import { counted } from "../parts/words.ts";

interface ReceiverProps {
  webhook: api.WebhooksQuery["webhooks"][number];
  isChosen: boolean;
  canWrite: boolean;
}

/** A webhook's URL, and what is wrong with the server behind it. */
export function Receiver({ webhook, isChosen, canWrite }: ReceiverProps): ReactNode {
  const { id, url, changedFields, disabledAt, failingCount } = webhook;
  const address = useAddress();
  const [isEditing, setEditing] = useState(false);
  if (isEditing) return <UrlForm id={id} url={url} onDone={() => setEditing(false)} />;
  return (
    <>
      <div className="receiver">
        <button
          type="button"
          className="link clip"
          aria-pressed={isChosen}
          onClick={() => address.set({ webhook: id })}
        >
          {url}
        </button>
        {canWrite && (
          <button type="button" className="quiet" onClick={() => setEditing(true)}>
            Edit
          </button>
        )}
      </div>
      {changedFields.length > 0 && <small className="muted">On a change of {changedFields.join(", ")}</small>}
      {disabledAt && (
        <small className="refusal">
          Disabled, as its receiver answered 410 Gone.{" "}
          {canWrite && (
            <ActionButton operation={api.EnableWebhookDocument} input={{ id }} className="link">
              Enable
            </ActionButton>
          )}
        </small>
      )}
      {failingCount > 0 && (
        <small className="refusal">
          {counted(failingCount, "delivery has", "deliveries have")} failed.{" "}
          {canWrite && !disabledAt && (
            <ActionButton operation={api.RedeliverFailingDocument} input={{ id }} className="link">
              Send all again
            </ActionButton>
          )}
        </small>
      )}
    </>
  );
}

function UrlForm({ id, url, onDone }: { id: string; url: string; onDone(): void }): ReactNode {
  const update = useAction(api.UpdateWebhookDocument);
  return (
    <Form className="controls" onSubmit={(text) => update.mutate({ id, url: text("url") }, { onSuccess: onDone })}>
      <Field label="New URL" grows>
        <input name="url" type="url" defaultValue={url} required />
      </Field>
      <button type="submit" className="primary" disabled={update.isPending}>
        Save
      </button>
      <button type="button" onClick={onDone}>
        Cancel
      </button>
      <Problem error={update.error} />
    </Form>
  );
}
