import { type ReactNode, useState } from "react";
import { useRead } from "../api/requests.ts";
import { DoubtsDocument } from "../generated/graphql.ts";
import { useAddress } from "../parts/address.ts";
import { SavedNotice, useReextracting } from "../parts/extracting-again.tsx";
import { TextFilter } from "../parts/filters.tsx";
import { Screen } from "../parts/screen.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { DoubtCard } from "./doubt-card.tsx";

export function CheckScreen(): ReactNode {
  const query = useRead(DoubtsDocument, { domain: useAddress().get("domain") });
  const reextracting = useReextracting();
  const [answer, setAnswer] = useState<string>();
  return (
    <Screen title="Check" about="Values of low confidence, the most useful first. One answer teaches the whole site.">
      <div className="controls">
        <TextFilter name="domain" label="Domain" />
      </div>
      {answer && (
        <SavedNotice reextracting={reextracting}>
          {answer} on {reextracting.variables?.name}.
        </SavedNotice>
      )}
      <Loaded query={query}>
        {({ doubts }) =>
          doubts.length === 0 ? (
            <div className="panel">
              <Empty title="Nothing to check">Values with a confidence under 80% appear here.</Empty>
            </div>
          ) : (
            doubts.map((doubt) => (
              <DoubtCard
                key={`${doubt.job.domain.name} ${doubt.job.pageType} ${doubt.field}`}
                doubt={doubt}
                onAnswered={(site, done) => {
                  setAnswer(`${done} ${doubt.field}`);
                  reextracting.mutate(site);
                }}
              />
            ))
          )
        }
      </Loaded>
    </Screen>
  );
}
