import type { ReactNode } from "react";
import { useRead } from "../api/requests.ts";
import { useCanTeach, useSession } from "../api/session.ts";
import * as api from "../generated/graphql.ts";
import { ActionButton } from "../parts/action-button.tsx";
import type { Site } from "../parts/address.ts";
import { State, Time } from "../parts/marks.tsx";
import { Panel } from "../parts/screen.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { counted, sentence } from "../parts/words.ts";
import { changesBetween, SelectorDiff } from "./selector-diff.tsx";

export function Versions({ site }: { site: Site }): ReactNode {
  const query = useRead(api.VersionsDocument, site);
  return (
    <Panel title="Versions">
      <Loaded query={query}>
        {({ domain }) => {
          const versions = domain?.versions.nodes ?? [];
          if (versions.length === 0) return <Empty title="No schema yet">Values come from the pages themselves.</Empty>;
          return versions.map((version, at) => (
            <Version
              key={version.id}
              version={version}
              older={versions.slice(at + 1).find(({ scope }) => scope === version.scope)}
            />
          ));
        }}
      </Loaded>
    </Panel>
  );
}

function Version({ version, older }: { version: api.VersionFragment; older?: api.VersionFragment }): ReactNode {
  const { isOperator } = useSession().viewer;
  const canControl = useCanTeach() && (version.scope === "PRIVATE" || isOperator);
  const changes = changesBetween(older, version);
  const input = { id: version.id };
  return (
    <details className="entry">
      <summary>
        <strong>v{version.version}</strong>
        <span>
          {sentence(version.scope)} · {sentence(version.discoveredBy)}
        </span>
        {version.isInForce && <State of="IN_FORCE" />}
        {version.isPinned && <State of="PINNED" />}
        {version.rolledBackAt && <State of="ROLLED_BACK" />}
        <span className="muted">
          {counted(changes.length, "field")} {older && `changed from v${older.version}`}
        </span>
        <Time of={version.createdAt} />
      </summary>
      <div className="stack">
        <SelectorDiff changes={changes} />
        {canControl && (
          <div className="row">
            {version.isPinned ? (
              <ActionButton operation={api.UnpinDocument} input={input}>
                Unpin
              </ActionButton>
            ) : (
              <ActionButton
                operation={api.PinDocument}
                input={input}
                question={`Put v${version.version} in force, and stop healing from replacing it?`}
              >
                Pin
              </ActionButton>
            )}
            {version.isInForce && older && (
              <ActionButton
                operation={api.RollBackDocument}
                input={input}
                question={`Withdraw v${version.version}? Its new selectors will not be learnt again.`}
              >
                Roll back
              </ActionButton>
            )}
          </div>
        )}
      </div>
    </details>
  );
}
