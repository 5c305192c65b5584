import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Client } from "../../sdk/index.ts";
import { mutate, useRead, useWork } from "../api/requests.ts";
import { useCanTeach } from "../api/session.ts";
import * as api from "../generated/graphql.ts";
import { type Site, workbenchPath } from "../parts/address.ts";
import { SavedNotice, useReextracting } from "../parts/extracting-again.tsx";
import { Panel } from "../parts/screen.tsx";
import { Empty, Loaded, Problem } from "../parts/states.tsx";
import { Table } from "../parts/table.tsx";
import { sentence } from "../parts/words.ts";
import { linesOf } from "./selector-diff.tsx";

type OwnField = api.FieldRuleFragment & { origin: string };

function remove(
  client: Client,
  { name: domain, pageType }: Site,
  { name, origin, pathPrefix }: OwnField,
): Promise<unknown> {
  return origin === "TAUGHT"
    ? mutate(client, api.RemoveTaughtFieldsDocument, { domain, pageType, fields: [name] })
    : mutate(client, api.DeleteOverrideFieldDocument, { domain, pageType, name, pathPrefix });
}

function HowRead({ of: { selectors, source, rules } }: { of: OwnField }): ReactNode {
  const limits = Object.entries(rules ?? {}).flatMap(([rule, value]) => (value === null ? [] : `${rule} ${value}`));
  return (
    <>
      {linesOf(selectors).map((line) => (
        <div key={line}>
          <code>{line}</code>
        </div>
      ))}
      {source && `Only from ${sentence(source)}`}
      {limits.length > 0 && <small className="muted">Rules: {limits.join(", ")}</small>}
    </>
  );
}

/** What the organization itself has said of a site's fields. */
export function OwnFields({ site }: { site: Site }): ReactNode {
  const query = useRead(api.OwnFieldsDocument, site);
  const canTeach = useCanTeach();
  const reextracting = useReextracting();
  const removing = useWork(async (client, field: OwnField) => {
    await remove(client, site, field);
    reextracting.mutate(site);
  });
  function ask(field: OwnField): void {
    if (confirm(`Remove ${field.name}? Stored results lose the values that only it finds.`)) removing.mutate(field);
  }
  return (
    <Panel title="Overrides and taught fields">
      <Problem error={removing.error} />
      {removing.isSuccess && <SavedNotice reextracting={reextracting}>Removed {removing.variables.name}.</SavedNotice>}
      <Loaded query={query}>
        {({ domain }) => (
          <Table<OwnField>
            label="overrides and taught fields"
            rows={[
              ...(domain?.override?.attributes ?? []),
              ...(domain?.schema?.attributes.filter(({ origin }) => origin === "TAUGHT") ?? []),
            ]}
            keyOf={({ origin, name, pathPrefix }) => `${origin} ${name} ${pathPrefix}`}
            empty={<Empty title="None yet">What you save in the workbench is listed here.</Empty>}
            columns={[
              {
                head: "Field",
                cell: ({ name, origin, pathPrefix }) => (
                  <>
                    <code>{canTeach ? <Link to={workbenchPath(site, { field: name })}>{name}</Link> : name}</code>
                    <small className="clip muted">
                      {sentence(origin)}, {pathPrefix ? `under ${pathPrefix}` : "all paths"}
                    </small>
                  </>
                ),
              },
              { head: "Selectors", kind: "main", cell: (field) => <HowRead of={field} /> },
              {
                head: "Actions",
                kind: "actions",
                cell: (field) =>
                  canTeach && (
                    <button
                      type="button"
                      className="quiet"
                      aria-label={`Remove ${field.name}`}
                      disabled={removing.isPending}
                      onClick={() => ask(field)}
                    >
                      Remove
                    </button>
                  ),
              },
            ]}
          />
        )}
      </Loaded>
    </Panel>
  );
}
