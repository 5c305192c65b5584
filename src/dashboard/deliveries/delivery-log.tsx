import type { ReactNode } from "react";
import type { DeliveryStatus } from "../../sdk/index.ts";
import { DELIVERY_POLL_MS } from "../api/polling.ts";
import { useRead } from "../api/requests.ts";
import { DeliveriesDocument, type DeliveryDetailFragment, RedeliverDocument } from "../generated/graphql.ts";
import { ActionButton } from "../parts/action-button.tsx";
import { useAddress } from "../parts/address.ts";
import { ChoiceFilter } from "../parts/filters.tsx";
import { Options } from "../parts/form.tsx";
import { State, Time } from "../parts/marks.tsx";
import { Pager } from "../parts/paged-table.tsx";
import { Panel } from "../parts/screen.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { bareUrl, counted } from "../parts/words.ts";

const STATUSES: DeliveryStatus[] = ["PENDING", "DELIVERED", "FAILED"];

export function DeliveryLog({ webhookId, canWrite }: { webhookId: string; canWrite: boolean }): ReactNode {
  const address = useAddress();
  const status = address.get<DeliveryStatus>("status");
  // A delivery fails for a day before it is given up, and that is when it is looked for.
  const wanted = status === "FAILED" ? { onlyFailing: true } : { status };
  const variables = { id: webhookId, ...wanted, after: address.get("after") };
  const query = useRead(DeliveriesDocument, variables, { poll: () => DELIVERY_POLL_MS });
  const filter = (
    <ChoiceFilter name="status" label="Status">
      <Options of={STATUSES} />
    </ChoiceFilter>
  );
  return (
    <Panel title="Log" actions={filter}>
      <Loaded query={query}>
        {({ node }) =>
          node?.__typename === "Webhook" && node.deliveries.nodes.length > 0 ? (
            <>
              {node.deliveries.nodes.map((delivery) => (
                <Delivery key={delivery.id} delivery={delivery} canWrite={canWrite} />
              ))}
              <Pager pageInfo={node.deliveries.pageInfo} />
            </>
          ) : (
            <Empty title="No deliveries match" />
          )
        }
      </Loaded>
    </Panel>
  );
}

function answerTo({ problem, httpStatus }: DeliveryDetailFragment["attempts"][number]): string {
  return problem ?? `HTTP ${httpStatus}`;
}

function Delivery({ delivery, canWrite }: { delivery: DeliveryDetailFragment; canWrite: boolean }): ReactNode {
  const { id, type, status, attempts, body, createdAt, nextAttemptAt } = delivery;
  const last = attempts.at(-1);
  const { url } = (body as { data: { url?: string } }).data;
  return (
    <details className="entry">
      <summary>
        <code>{type}</code>
        <State of={status === "PENDING" && last?.problem ? "RETRYING" : status} />
        {url && <span className="clip">{bareUrl(url)}</span>}
        <span className="muted">{last && `${counted(attempts.length, "attempt")} · ${answerTo(last)}`}</span>
        <Time of={createdAt} />
      </summary>
      <div className="stack">
        <ol className="items">
          {attempts.map((attempt) => (
            <li key={attempt.at}>
              <Time of={attempt.at} /> {answerTo(attempt)}
            </li>
          ))}
          {nextAttemptAt && (
            <li>
              <Time of={nextAttemptAt} /> Next attempt
            </li>
          )}
        </ol>
        <pre>{JSON.stringify(body, null, 2)}</pre>
        {canWrite && (status !== "PENDING" || last?.problem) && (
          <div className="row">
            <ActionButton operation={RedeliverDocument} input={{ id }}>
              Send again
            </ActionButton>
          </div>
        )}
      </div>
    </details>
  );
}
