import type { ReactNode } from "react";
import { useRead } from "../api/requests.ts";
import { useSession } from "../api/session.ts";
import { KeysDocument, type KeysQuery, RevokeKeyDocument } from "../generated/graphql.ts";
import { ActionButton } from "../parts/action-button.tsx";
import { useAddress } from "../parts/address.ts";
import { State, Time } from "../parts/marks.tsx";
import { PagedTable } from "../parts/paged-table.tsx";
import { Screen } from "../parts/screen.tsx";
import { sentence } from "../parts/words.ts";
import { KeyForm } from "./key-form.tsx";
import { ModelAccess } from "./model-access.tsx";

type Key = KeysQuery["apiKeys"]["nodes"][number];

function stateOf({ revokedAt, expiresAt }: Key): string {
  if (revokedAt) return "REVOKED";
  return expiresAt && Date.parse(expiresAt) <= Date.now() ? "EXPIRED" : "ACTIVE";
}

export function KeysScreen(): ReactNode {
  const own = useSession().viewer.permissions;
  const query = useRead(KeysDocument, { after: useAddress().get("after") });
  const canRevoke = (key: Key): boolean =>
    stateOf(key) === "ACTIVE" && key.permissions.every((one) => own.includes(one));
  return (
    <Screen title="Keys" about="A key is shown once, and stored as a hash.">
      <KeyForm />
      <PagedTable
        label="keys"
        query={query}
        listOf={({ apiKeys }) => apiKeys}
        keyOf={({ id }) => id}
        columns={[
          {
            head: "Key",
            kind: "main",
            cell: ({ name, permissions }) => (
              <>
                <span className="clip name">{name}</span>
                <small className="muted">{permissions.map(sentence).join(" · ")}</small>
              </>
            ),
          },
          { head: "State", cell: (key) => <State of={stateOf(key)} /> },
          { head: "Last used", kind: "minor", cell: ({ lastUsedAt }) => <Time of={lastUsedAt} /> },
          { head: "Expires", kind: "minor", cell: ({ expiresAt }) => <Time of={expiresAt} /> },
          {
            head: "Actions",
            kind: "actions",
            cell: (key) =>
              canRevoke(key) && (
                <ActionButton
                  operation={RevokeKeyDocument}
                  input={{ id: key.id }}
                  className="quiet"
                  question={`Revoke ${key.name}? Whatever uses it stops at once.`}
                >
                  Revoke
                </ActionButton>
              ),
          },
        ]}
      />
      <ModelAccess />
    </Screen>
  );
}
