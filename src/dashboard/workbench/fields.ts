import type { ValueType } from "../../sdk/index.ts";
import { useSession, useTemplate } from "../api/session.ts";
import type { FieldDefinitionFragment, FieldRuleFragment } from "../generated/graphql.ts";
import { type Site, useAddress } from "../parts/address.ts";
import type { BenchField } from "./draft.ts";

type Declared = FieldDefinitionFragment & { fields?: Declared[] | null };

const TYPES: Partial<Record<Declared["kind"], ValueType>> = {
  NUMBER: "NUMBER",
  INTEGER: "NUMBER",
  MONEY: "NUMBER",
  BOOLEAN: "BOOLEAN",
  DATE: "DATE",
  URL: "URL",
  IMAGE: "URL",
};

function listOf(type: ValueType): ValueType {
  return type === "NUMBER" || type === "URL" ? `${type}_LIST` : "TEXT_LIST";
}

/** The fields of records, each named by its path, such as `reviews.author`. */
function fieldsIn({ name: owner, fields }: Declared): BenchField[] {
  return (fields ?? []).flatMap((field) => {
    const [name, type] = [`${owner}.${field.name}`, TYPES[field.kind] ?? "TEXT"];
    return field.kind === "RECORDS" ? fieldsIn({ ...field, name }) : { name, type: field.list ? listOf(type) : type };
  });
}

/** The page type's fields, the site's own, and a new one that the address names. */
export function useFields(
  { pageType }: Site,
  attributes: FieldRuleFragment[],
): { fields: BenchField[]; field: BenchField } {
  const address = useAddress();
  const declared = useSession().pageTypes.find((one) => one.pageType === pageType)?.definition?.fields ?? [];
  const known = [...useTemplate(pageType), ...declared.flatMap(fieldsIn), ...attributes].filter(
    ({ type }) => type !== "ROWS",
  );
  const first = (declared.length === 0 && known.find((one) => one.name === "price")) || known[0];
  const asked = { name: address.get("field") ?? first?.name ?? "", type: address.get<ValueType>("type") ?? "TEXT" };
  const all = [...known, asked];
  const fields = all.filter((one, at) => all.findIndex((other) => other.name === one.name) === at);
  return { fields, field: fields.find((one) => one.name === asked.name) ?? asked };
}
