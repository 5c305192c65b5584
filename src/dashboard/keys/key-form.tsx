import type { ReactNode } from "react";
import { useAction } from "../api/requests.ts";
import { useSession } from "../api/session.ts";
import { CreateKeyDocument } from "../generated/graphql.ts";
import { Field, type TextOf, Ticks } from "../parts/form.tsx";
import { SavingForm } from "../parts/saving-form.tsx";
import { Panel } from "../parts/screen.tsx";
import { Secret } from "../parts/secret.tsx";

/** It offers only the permissions that the caller has, as no key may grant more. */
export function KeyForm(): ReactNode {
  const { permissions } = useSession().viewer;
  const create = useAction(CreateKeyDocument);
  function save(text: TextOf, form: HTMLFormElement): void {
    const expiresAt = text("expiresAt") ? new Date(text("expiresAt")).toISOString() : null;
    create.mutate(
      { name: text("name"), permissions: permissions.filter(text), expiresAt },
      { onSuccess: () => form.reset() },
    );
  }
  return (
    <Panel title="New key">
      <SavingForm verb="Create" saving={create} onSubmit={save}>
        <div className="controls">
          <Field label="Name" grows>
            <input name="name" placeholder="Nightly price check" required />
          </Field>
          <Field label="Expires (optional)">
            <input name="expiresAt" type="datetime-local" max="9999-01-01T00:00" />
          </Field>
        </div>
        <Ticks of={permissions} isTicked={(permission) => permission.endsWith("_READ")} />
      </SavingForm>
      <Secret name="The new key" of={create.data?.secret} />
    </Panel>
  );
}
