import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { type Session, useCanTeach, useSession } from "../api/session.ts";
import { pageTypePath } from "../parts/address.ts";
import { Panel, Screen } from "../parts/screen.tsx";
import { Empty } from "../parts/states.tsx";
import { type Column, Table } from "../parts/table.tsx";
import { Toggle } from "../parts/toggle.tsx";
import { sentence } from "../parts/words.ts";
import { TypeForm } from "./type-form.tsx";

const COLUMNS: Column<Session["pageTypes"][number]>[] = [
  {
    head: "Page type",
    kind: "main",
    cell: ({ pageType, description, definition }) => (
      <>
        <Link className="name" to={pageTypePath(pageType)}>
          {definition?.name ?? sentence(pageType)}
        </Link>
        <small className="muted">{description}</small>
      </>
    ),
  },
  { head: "In the API", kind: "minor", cell: ({ pageType }) => <code>{pageType}</code> },
  { head: "Fields", kind: "number", cell: ({ fields }) => fields.length },
];

export function PageTypesScreen(): ReactNode {
  const { pageTypes } = useSession();
  const canWrite = useCanTeach();
  const [isAdding, setAdding] = useState(false);
  const table = { columns: COLUMNS, keyOf: ({ pageType }: { pageType: string }) => pageType };
  return (
    <Screen
      title="Page types"
      about="The kinds of page that can be read, and their fields."
      actions={
        canWrite && (
          <Toggle isOpen={isAdding} onChange={setAdding}>
            New page type
          </Toggle>
        )
      }
    >
      {isAdding && (
        <Panel title="New page type">
          <TypeForm />
        </Panel>
      )}
      <Panel title="Yours">
        <Table
          {...table}
          label="your page types"
          rows={pageTypes.filter(({ definition }) => definition)}
          empty={<Empty title="None yet">Name the fields that you want, then click them in a page.</Empty>}
        />
      </Panel>
      <Panel title="Built in">
        <Table {...table} label="built-in page types" rows={pageTypes.filter(({ definition }) => !definition)} />
      </Panel>
    </Screen>
  );
}
