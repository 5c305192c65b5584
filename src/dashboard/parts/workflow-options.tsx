import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useSession } from "../api/session.ts";
import { WorkflowNamesDocument } from "../generated/graphql.ts";

interface Named {
  id: string;
  name: string;
}

/** Every workflow, by name. The `chosen` one is there before the others are read, so a form cannot lose it. */
export function WorkflowOptions({ chosen, except }: { chosen?: Named | null; except?: string }): ReactNode {
  const { client } = useSession();
  const { data = [], error } = useQuery({
    queryKey: ["workflow names"],
    async queryFn({ signal }) {
      const all: Named[] = [];
      for await (const workflow of client.list(WorkflowNamesDocument, {}, { signal })) all.push(workflow);
      return all.sort((a, b) => a.name.localeCompare(b.name));
    },
  });
  return (
    <>
      {[...(chosen ? [chosen] : []), ...data.filter(({ id }) => id !== chosen?.id && id !== except)].map(
        ({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ),
      )}
      {error && <option disabled>{error.message}</option>}
    </>
  );
}
