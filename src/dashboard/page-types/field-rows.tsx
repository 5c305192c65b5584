import { type ReactNode, useState } from "react";
import type { FieldDefinitionInput, FieldKind } from "../../sdk/index.ts";
import { Field, Options, type TextOf, Tick } from "../parts/form.tsx";
import { Repeated, useRows } from "../parts/repeated.tsx";

const KINDS: FieldKind[] = [
  "TEXT",
  "LONG_TEXT",
  "NUMBER",
  "INTEGER",
  "MONEY",
  "CURRENCY",
  "BOOLEAN",
  "DATE",
  "URL",
  "IMAGE",
  "PHONE",
  "EMAIL",
  "CHOICE",
  "RECORDS",
];
const NEW_FIELD: FieldDefinitionInput = { name: "", kind: "TEXT" };
/** Records may hold records, and those only values. */
const MAX_DEPTH = 2;

/** The fields of a form's rows. A row's controls are named by its path, such as `0.2.name`. */
export function fieldsIn(text: TextOf, form: HTMLFormElement, owner = ""): FieldDefinitionInput[] {
  const rows = [...new FormData(form).keys()].flatMap(
    (key) => /^(\d+\.)kind$/.exec(key.startsWith(owner) ? key.slice(owner.length) : "")?.[1] ?? [],
  );
  return rows
    .map((row) => owner + row)
    .filter((path) => text(`${path}name`) || text(`${path}description`) || text(`${path}kind`) !== NEW_FIELD.kind)
    .map((path) => ({
      name: text(`${path}name`).replace(/[\s-]+/g, "_"),
      kind: text(`${path}kind`) as FieldKind,
      description: text(`${path}description`) || null,
      list: Boolean(text(`${path}list`)),
      choices: text(`${path}choices`)
        .split("\n")
        .map((choice) => choice.trim())
        .filter(Boolean),
      fields: fieldsIn(text, form, path),
    }));
}

interface FieldRowsProps {
  fields: readonly FieldDefinitionInput[] | null | undefined;
  /** The path of the records that they belong to. */
  owner?: string;
}

export function FieldRows({ fields, owner = "" }: FieldRowsProps): ReactNode {
  const rows = useRows(fields ?? [NEW_FIELD]);
  return (
    <Repeated noun={owner ? "field of each record" : "field"} of={rows}>
      {(id, field) => <FieldRow path={`${owner}${id}.`} field={field ?? NEW_FIELD} />}
    </Repeated>
  );
}

function FieldRow({ path, field }: { path: string; field: FieldDefinitionInput }): ReactNode {
  const [kind, setKind] = useState(field.kind);
  const depth = path.split(".").length - 1;
  return (
    <>
      <Field label="Name">
        <input name={`${path}name`} className="code" defaultValue={field.name} />
      </Field>
      <Field label="Kind">
        <select name={`${path}kind`} value={kind} onChange={({ target }) => setKind(target.value as FieldKind)}>
          <Options of={KINDS.filter((one) => one !== "RECORDS" || depth <= MAX_DEPTH)} />
        </select>
      </Field>
      <Field label="What it is, in plain words" grows>
        <input name={`${path}description`} defaultValue={field.description ?? ""} />
      </Field>
      {kind === "CHOICE" && (
        <Field label="Choices, one a line">
          <textarea name={`${path}choices`} rows={3} defaultValue={field.choices?.join("\n")} required />
        </Field>
      )}
      {kind === "RECORDS" ? (
        <div className="stack record-fields">
          <FieldRows fields={field.fields} owner={path} />
        </div>
      ) : (
        <Tick name={`${path}list`} defaultChecked={field.list}>
          Several
        </Tick>
      )}
    </>
  );
}
