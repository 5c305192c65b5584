import { type ReactNode, useState } from "react";
import { DELIVERY_POLL_MS } from "../api/polling.ts";
import { useRead } from "../api/requests.ts";
import { useCanTeach } from "../api/session.ts";
import { WithTypes } from "../data/with-types.tsx";
import { AlertsDocument } from "../generated/graphql.ts";
import { useAddress } from "../parts/address.ts";
import { Panel, Screen } from "../parts/screen.tsx";
import { Secret } from "../parts/secret.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { Toggle } from "../parts/toggle.tsx";
import { AlertEntry } from "./alert-entry.tsx";
import { AlertForm } from "./alert-form.tsx";

export function AlertsScreen(): ReactNode {
  const canWrite = useCanTeach();
  const address = useAddress();
  const [isAdding, setAdding] = useState(address.get("workflowId") !== undefined);
  const [secret, setSecret] = useState<string | null>(null);
  const query = useRead(AlertsDocument, {}, { poll: () => DELIVERY_POLL_MS });
  const alerts = query.data?.webhooks.filter(({ events }) => events.includes("ITEM_CHANGED")) ?? [];
  function onDone(made: string | null): void {
    setSecret(made);
    setAdding(false);
    address.set({ workflowId: null, pageType: null, type: null });
  }
  const toggle = (
    <Toggle isOpen={isAdding} onChange={setAdding}>
      New alert
    </Toggle>
  );
  return (
    <Screen
      title="Alerts"
      about="Hear of a change to an item, such as a price that falls."
      actions={canWrite && toggle}
    >
      {canWrite && isAdding && <WithTypes>{(types) => <AlertForm types={types} onDone={onDone} />}</WithTypes>}
      <Secret name="Its signing secret" of={secret} />
      <Panel title="Your alerts">
        <Loaded query={query}>
          {() =>
            alerts.length > 0 ? (
              <ol className="items alerts">
                {alerts.map((alert) => (
                  <AlertEntry key={alert.id} alert={alert} canWrite={canWrite} />
                ))}
              </ol>
            ) : (
              <Empty title="No alerts yet">An alert goes to Slack, Discord, an email address or your server.</Empty>
            )
          }
        </Loaded>
      </Panel>
    </Screen>
  );
}
