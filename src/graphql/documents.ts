import {
  type ASTNode,
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  GraphQLError,
  type GraphQLResolveInfo,
  Kind,
  type OperationDefinitionNode,
  parse,
  type SelectionSetNode,
  type Source,
  visit,
} from "graphql";

/** Room for a thousand pages written into the operation itself. */
const MAX_TOKENS = 25_000;
/** Validation compares fields pairwise, so this is checked before it. */
const MAX_SELECTIONS = 1000;
/** For each pair of these, validation prints the arguments of both. */
const MAX_NAMESAKES = 20;
/** Introspection has no cost and needs no key. Only aliases can make its reply outgrow the schema. */
const MAX_ALIASES_IN_INTROSPECTION = 5;

type Fragments = Record<string, FragmentDefinitionNode | undefined>;

function tooCostly(limit: string): GraphQLError {
  return new GraphQLError(`A document may have ${limit}.`, { extensions: { code: "TOO_COSTLY" } });
}

/** Parses a document, and refuses one that would be dear even to validate. */
export function parseWithinLimits(source: string | Source): DocumentNode {
  try {
    const document = parse(source, { maxTokens: MAX_TOKENS });
    if (countSelections(document) > MAX_SELECTIONS)
      throw tooCostly(`at most ${MAX_SELECTIONS} selections, with its fragments written out`);
    if (countNamesakes(document) > MAX_NAMESAKES)
      throw tooCostly(`a field with arguments at most ${MAX_NAMESAKES} times under one name`);
    checkAliases(document);
    return document;
  } catch (error) {
    throw error instanceof RangeError ? tooCostly("no such depth of nesting") : error;
  }
}

function checkAliases(document: DocumentNode): void {
  const fields = fieldsIn(document);
  const introspects = fields.some(({ name }) => name.value === "__schema" || name.value === "__type");
  if (introspects && fields.filter(({ alias }) => alias).length > MAX_ALIASES_IN_INTROSPECTION)
    throw tooCostly(`at most ${MAX_ALIASES_IN_INTROSPECTION} aliases if it asks for introspection`);
}

/** Fields under root fields of different names are never compared. One in a fragment may meet any other. */
function countNamesakes({ definitions }: DocumentNode): number {
  const fragments = definitions.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION);
  const inFragments = new Set(fragments.flatMap(namesWithArguments));
  const anywhere = definitions.flatMap(namesWithArguments).filter((name) => inFragments.has(name));
  const underRoots = definitions.flatMap((one) => (one.kind === Kind.OPERATION_DEFINITION ? namesByRoot(one) : []));
  return Math.max(0, ...[anywhere, ...underRoots].map(countCommonest));
}

function namesByRoot(operation: OperationDefinitionNode): string[][] {
  const byRoot = new Map<string, string[]>();
  visit(operation.selectionSet, {
    Field(root) {
      byRoot.set(nameOf(root), [...(byRoot.get(nameOf(root)) ?? []), ...namesWithArguments(root)]);
      return false;
    },
  });
  return [...byRoot.values()];
}

function countCommonest(names: readonly string[]): number {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return Math.max(0, ...counts.values());
}

function namesWithArguments(node: ASTNode): string[] {
  return fieldsIn(node).flatMap((field) => (field.arguments?.length ? nameOf(field) : []));
}

function nameOf({ alias, name }: FieldNode): string {
  return (alias ?? name).value;
}

function fieldsIn(node: ASTNode): FieldNode[] {
  const fields: FieldNode[] = [];
  visit(node, { Argument: () => false, Field: (field) => void fields.push(field) });
  return fields;
}

/** The larger of the selections written and those that an operation expands to. */
function countSelections({ definitions }: DocumentNode): number {
  const fragments: Fragments = Object.create(null);
  for (const one of definitions) if (one.kind === Kind.FRAGMENT_DEFINITION) fragments[one.name.value] = one;
  const sizes = new Map<SelectionSetNode, number>();
  const expanded = definitions.map((one) => ("selectionSet" in one ? sizeOf(one.selectionSet, fragments, sizes) : 0));
  return Math.max(sum([...sizes.keys()].map(({ selections }) => selections.length)), ...expanded);
}

const sizesInUse = new WeakMap<SelectionSetNode, number>();

/** The selections under a field that is being resolved, at any depth. */
export function countSelectionsOf({ fieldNodes, fragments }: GraphQLResolveInfo): number {
  return sum(fieldNodes.map(({ selectionSet }) => sizeOf(selectionSet, fragments, sizesInUse)));
}

function sizeOf(set: SelectionSetNode | undefined, fragments: Fragments, sizes: typeof sizesInUse): number {
  if (!set) return 0;
  if (!sizes.has(set)) {
    // A cycle of fragments counts as nothing here; validation refuses it.
    sizes.set(set, 0);
    const inner = set.selections.map((one) => (one.kind === Kind.FRAGMENT_SPREAD ? fragments[one.name.value] : one));
    sizes.set(set, sum(inner.map((one) => 1 + sizeOf(one?.selectionSet, fragments, sizes))));
  }
  return sizes.get(set) ?? 0;
}

function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}
