import {
  defaultFieldResolver,
  type GraphQLArgument,
  type GraphQLFieldResolver,
  type GraphQLInputField,
  type GraphQLOutputType,
  type GraphQLSchema,
  getNamedType,
  getNullableType,
  isInputObjectType,
  isListType,
  isNonNullType,
  isObjectType,
} from "graphql";
import { Refusal, userError } from "../services/runtime/errors.ts";
import type { Context } from "./context.ts";

type Resolver = GraphQLFieldResolver<unknown, Context>;

const MESSAGE =
  "Name a page type here, such as PRODUCT. AUTO only chooses how a page is read; Result.pageType has the type that it found.";
const BLANKS: Record<string, unknown> = { Boolean: false, Int: 0 };

/** The paths to the page types among some inputs, but for those that take AUTO. */
function pathsIn(inputs: readonly (GraphQLArgument | GraphQLInputField)[], within: string[] = []): string[][] {
  return inputs.flatMap(({ name, type, extensions }) => {
    const named = getNamedType(type);
    if (isInputObjectType(named) && !within.includes(named.name))
      return pathsIn(Object.values(named.getFields()), [...within, named.name]).map((path) => [name, ...path]);
    return named.name === "PageType" && !extensions.takesAuto ? [[name]] : [];
  });
}

/** A payload with nothing in it. Undefined for a type that has no `errors`. */
function emptyPayload(type: GraphQLOutputType): object | undefined {
  const payload = getNullableType(type);
  if (!isObjectType(payload) || !payload.getFields().errors) return undefined;
  const blankOf = (own: GraphQLOutputType): unknown =>
    isNonNullType(own) ? (isListType(own.ofType) ? [] : BLANKS[getNamedType(own).name]) : null;
  return Object.fromEntries(Object.values(payload.getFields()).map((field) => [field.name, blankOf(field.type)]));
}

function refusing(resolve: Resolver, paths: string[][], payload: object | undefined): Resolver {
  return (parent, args, context, info) => {
    const path = paths.find((names) => names.reduce((value, name) => value?.[name], args) === "AUTO");
    if (!path) return resolve(parent, args, context, info);
    context.caller();
    if (!payload) throw new Refusal("INVALID_INPUT", MESSAGE);
    return { ...payload, errors: [userError("INVALID_INPUT", path.slice(path[0] === "input" ? 1 : 0), MESSAGE)] };
  };
}

/** Schemas, overrides, health and results each have one type, so AUTO is refused in every input that does not take it. */
export function withNamedTypes(schema: GraphQLSchema): GraphQLSchema {
  const types = Object.values(schema.getTypeMap()).filter(isObjectType);
  for (const field of types.flatMap((type) => Object.values(type.getFields()))) {
    const paths = pathsIn(field.args);
    if (paths.length === 0) continue;
    if (field.subscribe) field.subscribe = refusing(field.subscribe, paths, undefined);
    else field.resolve = refusing(field.resolve ?? defaultFieldResolver, paths, emptyPayload(field.type));
  }
  return schema;
}
