import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { useCan, useCanTeach, useSession, useSessionRenewal } from "../api/session.ts";
import { DeletePageTypeDocument } from "../generated/graphql.ts";
import { ActionButton } from "../parts/action-button.tsx";
import { useSite } from "../parts/address.ts";
import { Panel, Screen } from "../parts/screen.tsx";
import { Empty } from "../parts/states.tsx";
import { Table } from "../parts/table.tsx";
import { sentence } from "../parts/words.ts";
import { TypeForm } from "./type-form.tsx";
import { TypePages } from "./type-pages.tsx";

export function PageTypeScreen(): ReactNode {
  const { pageType } = useSite();
  const template = useSession().pageTypes.find((one) => one.pageType === pageType);
  const [canTeach, canManage] = [useCanTeach(), useCan("ORG_MANAGE")];
  const [navigate, renewSession] = [useNavigate(), useSessionRenewal()];
  const [isEditing, setEditing] = useState(false);
  if (!template) return <Empty title="There is no such page type" />;
  const { definition, description, fields } = template;
  const title = definition?.name ?? sentence(pageType);
  const isOwn = canTeach && definition;
  const namesIn = (owner: string): string | undefined =>
    definition?.fields
      .find(({ name }) => name === owner)
      ?.fields?.map(({ name }) => name)
      .join(", ");

  return (
    <Screen
      title={title}
      parent={{ to: "/page-types", label: "Page types" }}
      about={description}
      actions={
        isOwn && (
          <ActionButton
            operation={DeletePageTypeDocument}
            input={{ pageType, withData: canManage }}
            question={`Delete ${title} for good${canManage ? ", with all its jobs, results, schemas and overrides" : ""}?`}
            onDone={() => Promise.all([navigate("/page-types"), renewSession()])}
          >
            Delete
          </ActionButton>
        )
      }
    >
      <Panel
        title="Fields"
        actions={
          isOwn && (
            <button type="button" className="quiet" onClick={() => setEditing(!isEditing)}>
              {isEditing ? "Cancel" : "Edit"}
            </button>
          )
        }
      >
        {isEditing && definition ? (
          <TypeForm definition={definition} onDone={() => setEditing(false)} />
        ) : (
          <Table
            label="fields"
            rows={fields}
            keyOf={({ name }) => name}
            columns={[
              { head: "Field", cell: ({ name }) => <code>{name}</code> },
              { head: "Type", kind: "minor", cell: ({ type }) => (type === "ROWS" ? "Records" : sentence(type)) },
              {
                head: "Description",
                kind: "main",
                cell: (field) => (
                  <>
                    {field.description}
                    {namesIn(field.name) && <small className="muted">Each has {namesIn(field.name)}</small>}
                  </>
                ),
              },
            ]}
          />
        )}
      </Panel>
      {canTeach && <TypePages pageType={pageType} />}
    </Screen>
  );
}
