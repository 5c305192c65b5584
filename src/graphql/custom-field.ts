import type { Json } from "../engine/extract/extraction.ts";
import type { ValueType } from "../engine/schema/attribute.ts";
import { builder } from "./builder.ts";
import { ValueTypeEnum } from "./page-type.ts";

interface CustomField {
  name: string;
  type: ValueType;
  isColumn: boolean;
  value: Json;
}

const isList = ({ type, isColumn }: CustomField): boolean => isColumn || type.endsWith("_LIST");
const isNumeric = ({ type }: CustomField): boolean => type.startsWith("NUMBER");
const isText = (field: CustomField): boolean => !isNumeric(field) && field.type !== "BOOLEAN";

export const CustomFieldRef = builder.objectRef<CustomField>("CustomField").implement({
  description: "A field that an override or an example added. Of its typed values, all but the one that fits are null.",
  fields: (t) => {
    const single = { nullable: true } as const;
    const list = { nullable: { list: true, items: true } } as const;
    const valueIf = (fits: boolean, { value }: CustomField): never => (fits ? value : null) as never;
    return {
      name: t.exposeString("name"),
      type: t.expose("type", { type: ValueTypeEnum, description: "For a column, the type of one cell." }),
      value: t.expose("value", { type: "JSON", nullable: true }),
      text: t.string({
        ...single,
        description: "Also a URL or a date.",
        resolve: (field) => valueIf(!isList(field) && isText(field), field),
      }),
      number: t.float({ ...single, resolve: (field) => valueIf(!isList(field) && isNumeric(field), field) }),
      boolean: t.boolean({ ...single, resolve: (field) => valueIf(!isList(field) && field.type === "BOOLEAN", field) }),
      texts: t.stringList({ ...list, resolve: (field) => valueIf(isList(field) && isText(field), field) }),
      numbers: t.floatList({ ...list, resolve: (field) => valueIf(isList(field) && isNumeric(field), field) }),
      booleans: t.booleanList({
        ...list,
        resolve: (field) => valueIf(isList(field) && field.type === "BOOLEAN", field),
      }),
    };
  },
});
