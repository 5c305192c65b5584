import { type DocumentNode, GraphQLError, Kind, parse, type SelectionSetNode, type Source } from "graphql";

/** Room for a thousand pages written into the operation itself. */
const MAX_TOKENS = 25_000;
/** Validation compares fields pairwise, and introspection has no cost of its own, so this is checked before either. */
const MAX_FIELDS = 1000;

function tooCostly(limit: string): GraphQLError {
  return new GraphQLError(`A document may have ${limit}.`, { extensions: { code: "TOO_COSTLY" } });
}

/** Parses a document, and refuses one that would be dear even to validate. */
export function parseWithinLimits(source: string | Source): DocumentNode {
  try {
    const document = parse(source, { maxTokens: MAX_TOKENS });
    if (countFields(document) > MAX_FIELDS)
      throw tooCostly(`at most ${MAX_FIELDS} selections, with its fragments written out`);
    return document;
  } catch (error) {
    throw error instanceof RangeError ? tooCostly("no such depth of nesting") : error;
  }
}

/** The larger of the selections written and those that the operations expand to. */
function countFields({ definitions }: DocumentNode): number {
  const fragments = new Map(
    definitions.filter((one) => one.kind === Kind.FRAGMENT_DEFINITION).map((one) => [one.name.value, one.selectionSet]),
  );
  const sizes = new Map<SelectionSetNode, number>();
  let written = 0;

  function sizeOf(set: SelectionSetNode | undefined): number {
    if (!set) return 0;
    if (!sizes.has(set)) {
      // A cycle of fragments counts as nothing here; validation refuses it.
      sizes.set(set, 0);
      written += set.selections.length;
      const inner = set.selections.map(
        (one) => 1 + sizeOf(one.kind === Kind.FRAGMENT_SPREAD ? fragments.get(one.name.value) : one.selectionSet),
      );
      sizes.set(
        set,
        inner.reduce((sum, size) => sum + size, 0),
      );
    }
    return sizes.get(set) ?? 0;
  }

  const expanded = definitions.map((one) => ("selectionSet" in one ? sizeOf(one.selectionSet) : 0));
  return Math.max(written, ...expanded);
}
