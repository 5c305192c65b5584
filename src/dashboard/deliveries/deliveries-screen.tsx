import { type ReactNode, useState } from "react";
import { DELIVERY_POLL_MS } from "../api/polling.ts";
import { useRead } from "../api/requests.ts";
import { useCanTeach } from "../api/session.ts";
import { DeleteWebhookDocument, WebhooksDocument, type WebhooksQuery } from "../generated/graphql.ts";
import { ActionButton } from "../parts/action-button.tsx";
import { useAddress } from "../parts/address.ts";
import { Chips } from "../parts/marks.tsx";
import { Panel, Screen } from "../parts/screen.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { Table } from "../parts/table.tsx";
import { Toggle } from "../parts/toggle.tsx";
import { sentence } from "../parts/words.ts";
import { DeliveryLog } from "./delivery-log.tsx";
import { Receiver } from "./receiver.tsx";
import { WebhookForm } from "./webhook-form.tsx";

export function DeliveriesScreen(): ReactNode {
  const canWrite = useCanTeach();
  const [isAdding, setAdding] = useState(false);
  const query = useRead(WebhooksDocument, {}, { poll: () => DELIVERY_POLL_MS });
  const toggle = (
    <Toggle isOpen={isAdding} onChange={setAdding}>
      New webhook
    </Toggle>
  );
  return (
    <Screen
      title="Deliveries"
      about="Webhooks, and what was sent to them in the last seven days."
      actions={canWrite && toggle}
    >
      {isAdding && <WebhookForm />}
      <Loaded query={query}>{({ webhooks }) => <Webhooks webhooks={webhooks} canWrite={canWrite} />}</Loaded>
    </Screen>
  );
}

function Webhooks({ webhooks, canWrite }: Pick<WebhooksQuery, "webhooks"> & { canWrite: boolean }): ReactNode {
  const address = useAddress();
  const chosen = webhooks.find(({ id }) => id === address.get("webhook")) ?? webhooks[0];
  return (
    <>
      <Panel title="Webhooks">
        <Table
          label="webhooks"
          rows={webhooks}
          keyOf={({ id }) => id}
          empty={
            <Empty title="No webhooks yet">
              A webhook sends results, failures and changes of health to your server.
            </Empty>
          }
          columns={[
            {
              head: "URL",
              kind: "main",
              cell: (webhook) => <Receiver webhook={webhook} isChosen={webhook === chosen} canWrite={canWrite} />,
            },
            { head: "Events", kind: "minor", cell: ({ events }) => <Chips names={events.map(sentence)} /> },
            { head: "Workflow", kind: "minor", cell: ({ workflow }) => workflow?.name ?? "All jobs" },
            {
              head: "Actions",
              kind: "actions",
              cell: ({ id, url }) =>
                canWrite && (
                  <ActionButton
                    operation={DeleteWebhookDocument}
                    input={{ id }}
                    className="quiet"
                    question={`Stop sending to ${url}?`}
                  >
                    Delete
                  </ActionButton>
                ),
            },
          ]}
        />
      </Panel>
      {chosen && <DeliveryLog webhookId={chosen.id} canWrite={canWrite} />}
    </>
  );
}
