import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import type { PageType, PageTypePreset } from "../../sdk/index.ts";
import { useAction } from "../api/requests.ts";
import { type Session, useSession, useSessionRenewal } from "../api/session.ts";
import { DefinePageTypeDocument } from "../generated/graphql.ts";
import { pageTypePath } from "../parts/address.ts";
import { Field, Options, type TextOf } from "../parts/form.tsx";
import { SavingForm } from "../parts/saving-form.tsx";
import { FieldRows, fieldsIn } from "./field-rows.tsx";

type Definition = NonNullable<Session["pageTypes"][number]["definition"]>;

const PRESETS: PageTypePreset[] = ["REAL_ESTATE_LISTING", "VEHICLE_LISTING", "REVIEWS", "DISCUSSION_THREAD"];

/** "Holiday home" is HolidayHome. */
function typeName(text: string): string {
  return text.replace(/(?:^|[\s_-]+)(\w)/g, (_match, letter: string) => letter.toUpperCase());
}

/** Makes a page type, or changes the one that is given. */
export function TypeForm({ definition, onDone }: { definition?: Definition; onDone?(): void }): ReactNode {
  const { pageTypes } = useSession();
  const [navigate, renewSession] = [useNavigate(), useSessionRenewal()];
  const define = useAction(DefinePageTypeDocument, async ({ template }) => {
    await renewSession();
    if (onDone) onDone();
    else if (template) await navigate(pageTypePath(template.pageType));
  });
  function save(text: TextOf, form: HTMLFormElement): void {
    const name = definition?.name ?? typeName(text("name"));
    const isTaken = !definition && pageTypes.some((one) => one.definition?.name === name);
    if (isTaken && !confirm(`You have a page type named ${name}. Replace its fields?`)) return;
    define.mutate({
      name,
      description: text("description") || null,
      base: (text("base") || null) as PageType | null,
      preset: (text("preset") || null) as PageTypePreset | null,
      fields: fieldsIn(text, form),
    });
  }
  return (
    <SavingForm verb={definition ? "Save" : "Create"} saving={define} onSubmit={save}>
      <div className="controls">
        <Field label="Name of the type">
          <input
            name="name"
            placeholder="Holiday home"
            defaultValue={definition?.name}
            disabled={Boolean(definition)}
            required
          />
        </Field>
        <Field label="What such a page is (optional)" grows>
          <input name="description" defaultValue={definition?.description ?? ""} />
        </Field>
        <Field label="Extends">
          <select name="base" defaultValue={definition?.base ?? ""}>
            <option value="">Nothing</option>
            <Options of={pageTypes.flatMap((one) => (one.definition ? [] : one.pageType))} />
          </select>
        </Field>
        {!definition && (
          <Field label="Add the fields of">
            <select name="preset">
              <option value="">Nothing</option>
              <Options of={PRESETS} />
            </select>
          </Field>
        )}
      </div>
      <FieldRows fields={definition?.fields} />
    </SavingForm>
  );
}
