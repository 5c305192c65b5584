import type { ReactNode } from "react";
import * as api from "../generated/graphql.ts";
import { ActionButton } from "../parts/action-button.tsx";
import { counted } from "../parts/words.ts";

interface ReceiverFaultsProps {
  webhook: Pick<api.AlertFragment, "id" | "disabledAt" | "failingCount">;
  canWrite: boolean;
}

/** What is wrong with the server behind a webhook, and the way on. */
export function ReceiverFaults({
  webhook: { id, disabledAt, failingCount },
  canWrite,
}: ReceiverFaultsProps): ReactNode {
  return (
    <>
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
