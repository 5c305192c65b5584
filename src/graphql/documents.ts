import {
  type DocumentNode,
  type FragmentDefinitionNode,
  GraphQLError,
  type GraphQLResolveInfo,
  Kind,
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
    checkRepeats(document);
    return document;
  } catch (error) {
    throw error instanceof RangeError ? tooCostly("no such depth of nesting") : error;
  }
}

function checkRepeats(document: DocumentNode): void {
  const namesakes = new Map<string, number>();
  let aliases = 0;
  let introspects = false;
  visit(document, {
    Argument: () => false,
    Field({ name, alias, arguments: given }) {
      const { value } = alias ?? name;
      if (given?.length) namesakes.set(value, (namesakes.get(value) ?? 0) + 1);
      if (alias) aliases++;
      introspects ||= name.value === "__schema" || name.value === "__type";
    },
  });
  if (Math.max(...namesakes.values()) > MAX_NAMESAKES)
    throw tooCostly(`a field with arguments at most ${MAX_NAMESAKES} times under one name`);
  if (introspects && aliases > MAX_ALIASES_IN_INTROSPECTION)
    throw tooCostly(`at most ${MAX_ALIASES_IN_INTROSPECTION} aliases if it asks for introspection`);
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
