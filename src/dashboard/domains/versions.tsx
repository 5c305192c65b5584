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

/** A version of the private or the shared schema, and the one before it. */
interface Part {
  version: api.VersionFragment;
  older: api.VersionFragment | undefined;
}

export function Versions({ site }: { site: Site }): ReactNode {
  const query = useRead(api.VersionsDocument, site);
  return (
    <Panel title="Versions">
      <Loaded query={query}>
        {({ domain }) => {
          const versions = domain?.versions.nodes ?? [];
          if (versions.length === 0) return <Empty title="No schema yet">Values come from the pages themselves.</Empty>;
          const all = versions.flatMap((version) => [
            version,
            ...(version.publishedWith ? [version.publishedWith] : []),
          ]);
          const partOf = (version: api.VersionFragment): Part => ({
            version,
            older: all.find(({ scope, version: earlier }) => scope === version.scope && earlier < version.version),
          });
          return versions.map((version) => (
            <Version
              key={version.id}
              main={partOf(version)}
              shared={version.publishedWith && partOf(version.publishedWith)}
            />
          ));
        }}
      </Loaded>
    </Panel>
  );
}

/** One change of the site is one entry, also where it changed both schemas. */
function Version({ main, shared }: { main: Part; shared: Part | null }): ReactNode {
  const { version } = main;
  const parts = shared ? [main, shared] : [main];
  const changes = parts.flatMap((part) => changesBetween(part.older, part.version));
  return (
    <details className="entry">
      <summary>
        <strong>v{version.number}</strong>
        <span>
          {shared ? "Private and shared" : sentence(version.scope)} · {sentence(version.discoveredBy)}
        </span>
        {version.isInForce && <State of="IN_FORCE" />}
        {parts.some((part) => part.version.isPinned) && <State of="PINNED" />}
        {version.rolledBackAt && !version.isInForce && <State of="ROLLED_BACK" />}
        <span className="muted">
          {counted(new Set(changes.map(({ field }) => field)).size, "field")} {main.older && "changed"}
        </span>
        <Time of={version.createdAt} />
      </summary>
      <div className="stack">
        <SelectorDiff changes={changesBetween(main.older, version)} />
        <Controls {...main} />
        {shared && (
          <>
            <h3>In the shared schema</h3>
            <SelectorDiff changes={changesBetween(shared.older, shared.version)} />
            <Controls {...shared} suffix=" the shared part" />
          </>
        )}
      </div>
    </details>
  );
}

function Controls({ version, older, suffix = "" }: Part & { suffix?: string }): ReactNode {
  const { isOperator } = useSession().viewer;
  if (!useCanTeach() || (version.scope === "SHARED" && !isOperator)) return null;
  const input = { id: version.id };
  return (
    <div className="row">
      {version.isPinned ? (
        <ActionButton operation={api.UnpinDocument} input={input}>
          Unpin{suffix}
        </ActionButton>
      ) : (
        <ActionButton
          operation={api.PinDocument}
          input={input}
          question={`Put v${version.number} in force, and stop healing from replacing it?`}
        >
          Pin{suffix}
        </ActionButton>
      )}
      {version.isInForce && !version.isPinned && (older || version.discoveredBy === "MANUAL") && (
        <ActionButton
          operation={api.RollBackDocument}
          input={input}
          question={`Withdraw v${version.number}? No heal will use its new selectors again.`}
        >
          Roll back{suffix}
        </ActionButton>
      )}
    </div>
  );
}
