import type { ReactNode } from "react";
import { Link } from "react-router";
import type { ItemChangeKind } from "../../sdk/index.ts";
import { useRead } from "../api/requests.ts";
import { useCan } from "../api/session.ts";
import { ItemChangesDocument, RunChangesDocument } from "../generated/graphql.ts";
import { itemPath, useAddress } from "../parts/address.ts";
import { ChoiceFilter, LinkedFilter } from "../parts/filters.tsx";
import { Options } from "../parts/form.tsx";
import { State, Time } from "../parts/marks.tsx";
import { PagedTable } from "../parts/paged-table.tsx";
import { Facts, Figure, Screen } from "../parts/screen.tsx";
import { Empty, Problem } from "../parts/states.tsx";
import { shortUrl } from "../parts/words.ts";
import { FieldChanges } from "./field-value.tsx";
import { type ItemType, titleOf } from "./item-types.ts";
import { WithTypes } from "./with-types.tsx";

const KINDS: ItemChangeKind[] = ["NEW", "CHANGED", "GONE", "BACK"];

export function ChangesScreen(): ReactNode {
  const runId = useAddress().get("runId");
  const canSeeRuns = useCan("WORKFLOWS_READ");
  return (
    <Screen title={runId ? "What a run changed" : "Latest changes"} parent={{ to: "/data", label: "Data" }}>
      {runId && canSeeRuns && <RunTotals id={runId} />}
      <WithTypes>{(types) => <Changes types={types} />}</WithTypes>
    </Screen>
  );
}

function RunTotals({ id }: { id: string }): ReactNode {
  const { data, error } = useRead(RunChangesDocument, { id, type: useAddress().get("type") });
  if (data?.node?.__typename !== "WorkflowRun") return <Problem error={error} />;
  const { itemTotals, createdAt, finishedAt } = data.node;
  return (
    <div className="panel figures">
      <Facts
        facts={{
          New: <Figure of={itemTotals.new} />,
          Changed: <Figure of={itemTotals.changed} />,
          Gone: <Figure of={itemTotals.gone} />,
          Back: <Figure of={itemTotals.back} />,
          Started: <Time of={createdAt} />,
          Finished: finishedAt ? <Time of={finishedAt} /> : <State of="RUNNING" />,
        }}
      />
    </div>
  );
}

function Changes({ types }: { types: ItemType[] }): ReactNode {
  const { get } = useAddress();
  const kind = get<ItemChangeKind>("kind");
  const variables = { runId: get("runId"), type: get("type"), kinds: kind && [kind], after: get("after") };
  const query = useRead(ItemChangesDocument, variables);
  return (
    <>
      <div className="controls">
        <ChoiceFilter name="type" label="Type">
          {types.map(
            ({ name, count }) =>
              count > 0 && (
                <option key={name} value={name}>
                  {titleOf(name)}
                </option>
              ),
          )}
        </ChoiceFilter>
        <ChoiceFilter name="kind" label="What happened">
          <Options of={KINDS} />
        </ChoiceFilter>
        <LinkedFilter name="runId" label="One run" />
      </div>
      <PagedTable
        label="changes"
        query={query}
        listOf={({ items }) => items.changes}
        keyOf={({ item, at, kind, url }) => `${item?.id} ${at} ${kind} ${url}`}
        empty={<Empty title="No changes match" />}
        columns={[
          {
            head: "Item",
            kind: "main",
            cell: ({ item, url, fields }) => (
              <>
                {item ? (
                  <Link className="name" to={itemPath(item.id)}>
                    {item.name ?? shortUrl(url)}
                  </Link>
                ) : (
                  shortUrl(url)
                )}
                <FieldChanges of={fields} type={types.find(({ name }) => name === item?.type)} />
              </>
            ),
          },
          { head: "Change", cell: (change) => <State of={change.kind} /> },
          { head: "Domain", kind: "minor", cell: ({ item }) => item?.domain },
          { head: "Seen", kind: "minor", cell: ({ at }) => <Time of={at} /> },
        ]}
      />
    </>
  );
}
