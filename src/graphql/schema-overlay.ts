import {
  type GraphQLInterfaceType,
  GraphQLList,
  type GraphQLNamedType,
  GraphQLNonNull,
  type GraphQLObjectType,
  GraphQLSchema,
  type GraphQLType,
  getNamedType,
  isInterfaceType,
  isListType,
  isNonNullType,
  isObjectType,
  isUnionType,
} from "graphql";

// A full copy of the schema takes most of a megabyte and some milliseconds, which is too much for each of a thousand
// organizations. An overlay shares the types that its changes do not reach, and copies fields when they are first used.

type Typed = { type: GraphQLType; args?: readonly Typed[] };

/** Gives an overlay's own version of a type of the base, in a list or not. */
export type Own = <Type extends GraphQLType>(type: Type) => Type;

/** The types that a type's fields, arguments, interfaces and members have. */
export function typesIn(type: GraphQLNamedType): GraphQLNamedType[] {
  if (isUnionType(type)) return [...type.getTypes()];
  const fields: Typed[] = "getFields" in type ? Object.values(type.getFields()) : [];
  const named = fields.flatMap((field) => [field, ...(field.args ?? [])]).map((one) => getNamedType(one.type));
  return "getInterfaces" in type ? [...named, ...type.getInterfaces()] : named;
}

/** The names of these types, and of all that lead to one. */
export function namesReaching(schema: GraphQLSchema, names: readonly string[]): Set<string> {
  const reaching = new Set(names);
  const uses = Object.values(schema.getTypeMap()).map((type) => ({ user: type.name, used: typesIn(type) }));
  for (const name of reaching)
    for (const { user, used } of uses) if (used.some((one) => one.name === name)) reaching.add(user);
  return reaching;
}

export class Overlay extends GraphQLSchema {
  readonly base: GraphQLSchema;
  readonly #types: Record<string, GraphQLNamedType>;

  /** `changing` must have each type that will be replaced, and each that leads to one. */
  constructor(base: GraphQLSchema, changing: ReadonlySet<string>) {
    super({ assumeValid: true, directives: base.getDirectives() });
    this.base = base;
    this.#types = Object.create(base.getTypeMap());
    for (const name of changing) this.put(copyOnUse(base.getType(name) as GraphQLNamedType, this.own));
  }

  /** Adds a type, or replaces the one of its name. Not after the overlay's first use. */
  put(type: GraphQLNamedType): void {
    this.#types[type.name] = type;
  }

  readonly own: Own = <Type extends GraphQLType>(type: Type): Type => {
    const named = getNamedType(type);
    if (this.#types[named.name] === named) return type;
    if (isNonNullType(type)) return new GraphQLNonNull(this.own(type.ofType)) as Type;
    return (isListType(type) ? new GraphQLList(this.own(type.ofType)) : this.#types[named.name]) as Type;
  };

  override getType(name: string): GraphQLNamedType | undefined {
    return this.#types[name];
  }

  /** Validation and introspection ask for it; running an operation does not. */
  override getTypeMap(): Record<string, GraphQLNamedType> {
    const all = Object.create(null);
    for (const name in this.#types) all[name] = this.#types[name];
    return all;
  }

  override getQueryType(): GraphQLObjectType | undefined {
    return this.#root(this.base.getQueryType());
  }

  override getMutationType(): GraphQLObjectType | undefined {
    return this.#root(this.base.getMutationType());
  }

  override getSubscriptionType(): GraphQLObjectType | undefined {
    return this.#root(this.base.getSubscriptionType());
  }

  override getImplementations(type: GraphQLInterfaceType): ReturnType<GraphQLSchema["getImplementations"]> {
    const { objects, interfaces } = this.base.getImplementations(type);
    return { objects: objects.map(this.own), interfaces: interfaces.map(this.own) };
  }

  #root(type: GraphQLObjectType | null | undefined): GraphQLObjectType | undefined {
    return type ? this.own(type) : undefined;
  }
}

function retyped<One extends Typed>(one: One, own: Own): One {
  const type = own(one.type);
  const args = one.args?.map((arg) => retyped(arg, own));
  const isSame = type === one.type && (args ?? []).every((arg, at) => arg === one.args?.[at]);
  return isSame ? one : { ...one, type, ...(args && { args }) };
}

/** A type like this one, whose fields, interfaces and members have the overlay's types. */
function copyOnUse(type: GraphQLNamedType, own: Own): GraphQLNamedType {
  const copy = Object.create(type);
  if (isUnionType(type)) copy.getTypes = () => type.getTypes().map(own);
  if (isObjectType(type) || isInterfaceType(type)) copy.getInterfaces = () => type.getInterfaces().map(own);
  if (!("getFields" in type)) return copy;
  let fields: Record<string, Typed> | undefined;
  copy.getFields = () => {
    if (fields) return fields;
    fields = Object.create(null) as Record<string, Typed>;
    for (const [name, field] of Object.entries<Typed>(type.getFields())) fields[name] = retyped(field, own);
    return fields;
  };
  return copy;
}
