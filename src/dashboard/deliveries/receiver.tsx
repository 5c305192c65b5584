import { type ReactNode, useState } from "react";
import { useAction } from "../api/requests.ts";
import * as api from "../generated/graphql.ts";
import { useAddress } from "../parts/address.ts";
import { Field, Form } from "../parts/form.tsx";
import { Problem } from "../parts/states.tsx";
import { ReceiverFaults } from "./receiver-faults.tsx";

interface ReceiverProps {
  webhook: api.WebhooksQuery["webhooks"][number];
  isChosen: boolean;
  canWrite: boolean;
}

/** A webhook's URL, and what is wrong with the server behind it. */
export function Receiver({ webhook, isChosen, canWrite }: ReceiverProps): ReactNode {
  const { id, url, changedFields } = webhook;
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
      <ReceiverFaults webhook={webhook} canWrite={canWrite} />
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
