import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { useAction } from "../api/requests.ts";
import { CreateWorkflowDocument } from "../generated/graphql.ts";
import { workflowPath } from "../parts/address.ts";
import { SavingForm } from "../parts/saving-form.tsx";
import { Panel } from "../parts/screen.tsx";
import { GeneralFields, generalIn } from "./settings/general.tsx";

export function NewWorkflow(): ReactNode {
  const navigate = useNavigate();
  const create = useAction(CreateWorkflowDocument, ({ workflow }) => workflow && navigate(workflowPath(workflow.id)));
  return (
    <Panel title="New workflow">
      <SavingForm verb="Create" saving={create} onSubmit={(text) => create.mutate(generalIn(text))}>
        <GeneralFields />
      </SavingForm>
    </Panel>
  );
}
