import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import type { PageType } from "../../sdk/index.ts";
import { useAction } from "../api/requests.ts";
import { CreateWorkflowDocument } from "../generated/graphql.ts";
import { workflowPath } from "../parts/address.ts";
import { Field, PageTypeOptions, type TextOf } from "../parts/form.tsx";
import { SavingForm } from "../parts/saving-form.tsx";
import { Panel } from "../parts/screen.tsx";
import { GeneralFields, generalIn } from "./settings/general.tsx";

export function NewWorkflow(): ReactNode {
  const navigate = useNavigate();
  const create = useAction(CreateWorkflowDocument, ({ workflow }) => workflow && navigate(workflowPath(workflow.id)));
  function save(text: TextOf): void {
    const pageType = text("pageType") as PageType | "";
    create.mutate({ ...generalIn(text), extractor: pageType ? { pageType } : null });
  }
  return (
    <Panel title="New workflow">
      <SavingForm verb="Create" saving={create} onSubmit={save}>
        <GeneralFields>
          <Field label="Page type">
            <select name="pageType" defaultValue="PRODUCT">
              <PageTypeOptions withAuto />
              <option value="">None: only store pages</option>
            </select>
          </Field>
        </GeneralFields>
      </SavingForm>
    </Panel>
  );
}
