import type { ReactNode } from "react";
import { useRead } from "../api/requests.ts";
import { TypeTabs } from "../data/type-tabs.tsx";
import { WithTypes } from "../data/with-types.tsx";
import { JobDocument } from "../generated/graphql.ts";
import { Outcome, whileUnfinished } from "../jobs/outcome.tsx";
import { useAddress } from "../parts/address.ts";
import { Panel, Screen } from "../parts/screen.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { NextSteps } from "./next-steps.tsx";
import { PageForm } from "./page-form.tsx";

export function StartScreen(): ReactNode {
  const id = useAddress().get("job");
  return (
    <Screen title="Start" about="Paste a URL to see what the page is and what is on it.">
      <PageForm />
      {id ? <Page key={id} id={id} /> : <Overview />}
    </Screen>
  );
}

function Page({ id }: { id: string }): ReactNode {
  const query = useRead(JobDocument, { id }, { poll: whileUnfinished });
  return (
    <Loaded query={query}>
      {({ job }) =>
        job ? <Outcome job={job} summary={<NextSteps job={job} />} /> : <Empty title="There is no such job" />
      }
    </Loaded>
  );
}

function Overview(): ReactNode {
  return (
    <WithTypes>
      {(types) =>
        types.some(({ count }) => count > 0) ? (
          <Panel title="Your data">
            <div className="padded">
              <TypeTabs types={types} />
            </div>
          </Panel>
        ) : (
          <FirstSteps />
        )
      }
    </WithTypes>
  );
}

function FirstSteps(): ReactNode {
  return (
    <Panel title="What to do first">
      <ol className="steps numbered">
        <li>
          <strong>Paste one page's URL above</strong>
          <p>
            A product, an article, a job, a list or any other page. You see each value, and how sure Selvage is of it.
          </p>
        </li>
        <li>
          <strong>Say what you want of it</strong>
          <p>Watch the page on a schedule, get its whole site, or click other fields in it.</p>
        </li>
        <li>
          <strong>Find it all under Data</strong>
          <p>Filter, count and export it there, and add an alert to hear when it changes.</p>
        </li>
      </ol>
    </Panel>
  );
}
