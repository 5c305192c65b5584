import type { PageDataFieldsFragment } from "./generated/graphql.ts";
import type { FieldKind, PageType, PageTypePreset } from "./generated/schema.ts";

export interface FieldDefinition {
  readonly name: string;
  readonly kind: FieldKind;
  readonly description?: string;
  readonly list?: boolean;
  readonly choices?: readonly string[];
  readonly fields?: readonly FieldDefinition[];
}

/** A page type of your own. Written `as const`, it gives `extract` the types of its fields. */
export interface TypeDefinition {
  readonly name: string;
  readonly description?: string;
  readonly base?: PageType;
  readonly preset?: PageTypePreset;
  readonly fields: readonly FieldDefinition[];
}

/** PRODUCT_LIST is ProductList. */
type TypeName<Type extends string> = Type extends `${infer Head}_${infer Tail}`
  ? `${TypeName<Head>}${TypeName<Tail>}`
  : Capitalize<Lowercase<Type>>;

type CamelCase<Name extends string> = Name extends `${infer Head}_${infer Tail}`
  ? `${Head}${CamelCase<Capitalize<Tail>>}`
  : Name;

type Scalar<Field extends FieldDefinition> = Field extends { choices: readonly (infer Choice)[] }
  ? Choice
  : Field["kind"] extends "NUMBER" | "INTEGER"
    ? number
    : Field["kind"] extends "BOOLEAN"
      ? boolean
      : string;

type Value<Field extends FieldDefinition> = Field extends { fields: infer Fields extends readonly FieldDefinition[] }
  ? Values<Fields>[]
  : Field extends { list: true }
    ? Scalar<Field>[]
    : Scalar<Field> | null;

/** Where the names are known only at run time, so are the fields. */
type Values<Fields extends readonly FieldDefinition[]> = string extends Fields[number]["name"]
  ? Record<string, unknown>
  : { -readonly [Field in Fields[number] as CamelCase<Field["name"]>]: Value<Field> };

type Inherited<Type extends TypeDefinition> = (Type extends { base: infer Base extends PageType }
  ? Omit<PageDataOf<Base>, "__typename">
  : unknown) &
  (Type extends { preset: PageTypePreset } ? Record<string, unknown> : unknown);

/** For AUTO, that of any built-in type: checking `__typename` tells the compiler which. */
export type PageDataOf<Type extends PageType | TypeDefinition> = Type extends TypeDefinition
  ? { __typename: `Custom${Type["name"]}` } & Values<Type["fields"]> & Inherited<Type>
  : Type extends `CUSTOM_${string}`
    ? { __typename: string; [field: string]: unknown }
    : Type extends "AUTO"
      ? PageDataFieldsFragment
      : Extract<PageDataFieldsFragment, { __typename: TypeName<Type & string> }>;
