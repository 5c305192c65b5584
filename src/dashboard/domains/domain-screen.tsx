import type { ReactNode } from "react";
import { Link, NavLink } from "react-router";
import type { BucketSize } from "../../sdk/index.ts";
import { useRead } from "../api/requests.ts";
import { useCanTeach } from "../api/session.ts";
import { DiscoverSchemaDocument, SiteDocument, type SiteHealthFragment } from "../generated/graphql.ts";
import { ActionButton } from "../parts/action-button.tsx";
import { pathWith, sitePath, useAddress, useSite, workbenchPath } from "../parts/address.ts";
import { Chips, Score, State } from "../parts/marks.tsx";
import { Facts, Screen } from "../parts/screen.tsx";
import { Empty, Loaded, Notice } from "../parts/states.tsx";
import { sentence } from "../parts/words.ts";
import { History } from "./history.tsx";
import { Layouts } from "./layouts.tsx";
import { OwnFields } from "./own-fields.tsx";
import { RunLog } from "./run-log.tsx";
import { Versions } from "./versions.tsx";

/** A run that publishes nothing ends with no event. */
const RUN_POLL_MS = 2000;

export function DomainScreen(): ReactNode {
  const site = useSite();
  const canTeach = useCanTeach();
  const chosen = useAddress().get<BucketSize>("by");
  const query = useRead(SiteDocument, site, {
    poll: ({ domain }) => Boolean(domain?.runs.nodes.some(({ outcome }) => !outcome)) && RUN_POLL_MS,
  });
  const scope = { domain: site.name, pageType: site.pageType };

  return (
    <Screen
      title={site.name}
      parent={{ to: "/domains", label: "Domains" }}
      about={query.data?.domain?.pageTypes.map((pageType) => (
        <NavLink key={pageType} className="tab" to={sitePath({ ...site, pageType })}>
          {sentence(pageType)}
        </NavLink>
      ))}
      actions={
        <>
          <Link className="button" to={pathWith("/jobs", scope)}>
            Jobs
          </Link>
          <Link className="button" to={pathWith("/results", scope)}>
            Results
          </Link>
          {canTeach && (
            <ActionButton operation={DiscoverSchemaDocument} input={scope}>
              Discover again
            </ActionButton>
          )}
          {canTeach && (
            <Link className="button primary" to={workbenchPath(site)}>
              Open workbench
            </Link>
          )}
        </>
      }
    >
      <Loaded query={query}>
        {({ domain }) =>
          domain ? (
            <>
              {domain.health && <Health health={domain.health} />}
              <History
                site={site}
                bucket={chosen ?? (domain.hours.length < 3 ? "MINUTE" : "HOUR")}
                runs={domain.runs.nodes}
                drifting={domain.health?.driftingFields ?? []}
              />
              <OwnFields site={site} />
              <Layouts site={site} />
              <Versions site={site} />
              <RunLog runs={domain.runs.nodes} />
            </>
          ) : (
            <Empty title="No page of this domain has been submitted" />
          )
        }
      </Loaded>
    </Screen>
  );
}

function Health({ health: { state, score, driftingFields, reasons } }: { health: SiteHealthFragment }): ReactNode {
  return (
    <>
      <section className="panel figures" aria-label="Health">
        <Facts
          facts={{
            State: <State of={state} />,
            Score: <Score of={score.composite} />,
            Completeness: <Score of={score.completeness} />,
            Validation: <Score of={score.validation} />,
            "Drifting fields": <Chips names={driftingFields} tone="bad" />,
          }}
        />
      </section>
      {reasons.length > 0 && <Notice tone="warn">{reasons.map(({ message }) => message).join("\n")}</Notice>}
    </>
  );
}
