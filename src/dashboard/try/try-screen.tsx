import type { ReactNode } from "react";
import { useRead } from "../api/requests.ts";
import { JobDocument } from "../generated/graphql.ts";
import { Outcome, whileUnfinished } from "../jobs/outcome.tsx";
import { useAddress } from "../parts/address.ts";
import { Screen } from "../parts/screen.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { PageForm } from "./page-form.tsx";

export function TryScreen(): ReactNode {
  const id = useAddress().get("job");
  const query = useRead(JobDocument, { id: id ?? "" }, { enabled: id !== undefined, poll: whileUnfinished });
  return (
    <Screen title="Try a page" about="See each value with its source. The first page of a site also starts its schema.">
      <PageForm />
      {id && (
        <Loaded query={query}>
          {({ job }) => (job ? <Outcome job={job} /> : <Empty title="There is no such job" />)}
        </Loaded>
      )}
    </Screen>
  );
}
