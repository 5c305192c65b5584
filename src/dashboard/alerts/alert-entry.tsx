import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { useAction } from "../api/requests.ts";
import { WithTypes } from "../data/with-types.tsx";
import { ReceiverFaults } from "../deliveries/receiver-faults.tsx";
import { type AlertFragment, DeleteWebhookDocument, TestWebhookDocument } from "../generated/graphql.ts";
import { ActionButton } from "../parts/action-button.tsx";
import { pathWith } from "../parts/address.ts";
import { Notice, Problem } from "../parts/states.tsx";
import { Toggle } from "../parts/toggle.tsx";
import { AlertEditor } from "./alert-editor.tsx";
import { describeAlert } from "./conditions.ts";
import { RECEIVERS } from "./receiver-fields.tsx";

export function AlertEntry({ alert, canWrite }: { alert: AlertFragment; canWrite: boolean }): ReactNode {
  const { id, url, format, digest, workflow } = alert;
  const test = useAction(TestWebhookDocument);
  const [isEditing, setEditing] = useState(false);
  return (
    <li className="padded stack">
      <div className="controls apart">
        <div className="field grows">
          <strong>{describeAlert(alert)}</strong>
          <small className="muted">
            {workflow ? `Seen by ${workflow.name}. ` : ""}
            {RECEIVERS[format].name} ({URL.parse(url)?.host || url.replace("mailto:", "")}),{" "}
            {digest ? "in one digest for each run" : "at once"}.
          </small>
          <ReceiverFaults webhook={alert} canWrite={canWrite} />
        </div>
        <div className="row">
          <Link className="button" to={pathWith("/deliveries", { webhook: id })}>
            What was sent
          </Link>
          {canWrite && (
            <>
              <Toggle isOpen={isEditing} onChange={setEditing}>
                Edit
              </Toggle>
              <button
                type="button"
                aria-disabled={test.isPending}
                onClick={() => test.isPending || test.mutate({ id })}
              >
                Send a test
              </button>
              <ActionButton operation={DeleteWebhookDocument} input={{ id }} question="Delete this alert?">
                Delete
              </ActionButton>
            </>
          )}
        </div>
      </div>
      {isEditing && (
        <WithTypes>{(types) => <AlertEditor alert={alert} types={types} onDone={() => setEditing(false)} />}</WithTypes>
      )}
      <Problem error={test.error} />
      {test.data && (
        <Notice tone={test.data.problem ? "bad" : "good"}>
          {test.data.problem ? `The test failed. ${test.data.problem}` : "The receiver accepted the test."}
        </Notice>
      )}
    </li>
  );
}
