import type { ReactNode } from "react";
import { mutate, useWork } from "../api/requests.ts";
import { PreviewOverrideFieldDocument } from "../generated/graphql.ts";
import type { Site } from "../parts/address.ts";
import { Field, Form } from "../parts/form.tsx";
import { Problem } from "../parts/states.tsx";
import { counted } from "../parts/words.ts";
import type { BenchField } from "../workbench/draft.ts";
import { save } from "../workbench/saves.ts";

interface NoValueProps {
  site: Site;
  field: BenchField;
  url: string;
  onSaved(): void;
}

/** An override that matches nothing makes its field null. Teaching would leave it to the page's other sources. */
const NOTHING = "/*[false()]";

export function NoValue({ site, field, url, onSaved }: NoValueProps): ReactNode {
  const saving = useWork(async (client, pathPrefix: string) => {
    const attribute = { name: field.name, type: field.type, xpaths: [NOTHING], pathPrefix };
    const { preview } = await mutate(client, PreviewOverrideFieldDocument, {
      domain: site.name,
      pageType: site.pageType,
      attribute,
    });
    const emptied = preview?.emptied ?? 0;
    if (emptied > 1 && !confirm(`This empties ${field.name} on at least ${counted(emptied, "stored page")}. Go on?`))
      return;
    await save(client, site, { way: "override", attribute, keepForOldPages: false });
    onSaved();
  });
  return (
    <>
      <Form className="controls" onSubmit={(text) => saving.mutate(text("path"))}>
        <Field label="On every page whose path starts with" grows>
          <input
            name="path"
            defaultValue={new URL(url).pathname}
            pattern="/.*"
            title="A path, such as /shop/"
            required
          />
        </Field>
        <button type="submit" disabled={saving.isPending}>
          Leave it empty
        </button>
      </Form>
      <small className="muted">
        This is an override, which the domain's screen lists and removes. If only some pages lack the value, click it in
        one that has it, and save that as an override.
      </small>
      <Problem error={saving.error} />
    </>
  );
}
