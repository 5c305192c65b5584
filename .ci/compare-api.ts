// Usage: compare-api.ts API_GRAPHQL [ADDITIONS_GRAPHQL]. Fails unless schema.graphql holds all of the first but the parts
// listed here, and has each field of the second that it holds with the same type, arguments and default. It may add
// optional arguments.
import { readFileSync } from "node:fs";
import {
  buildSchema,
  findBreakingChanges,
  findDangerousChanges,
  type InputValueDefinitionNode,
  isInputObjectType,
  parse,
  print,
  visit,
} from "graphql";

/** Types and fields of the core API that are not built yet. An entry that has been built fails the check too. */
const NOT_BUILT: string[] = [];

const core = buildSchema(readFileSync(process.argv[2] ?? "", "utf8"));
const ours = buildSchema(readFileSync("schema.graphql", "utf8"));

const differences = [
  ...findBreakingChanges(core, ours),
  ...findDangerousChanges(core, ours).filter(({ type }) => type === "ARG_DEFAULT_VALUE_CHANGE"),
].map(({ description }) => description);

for (const type of Object.values(core.getTypeMap()).filter(isInputObjectType)) {
  const built = ours.getType(type.name);
  if (!isInputObjectType(built)) continue;
  for (const { name, defaultValue } of Object.values(type.getFields())) {
    if (built.getFields()[name]?.defaultValue !== defaultValue)
      differences.push(`${type.name}.${name} has another default.`);
  }
}

/** Each field as it is declared, without descriptions, by `Type.field`. Optional arguments that `wanted` lacks are left out. */
function declarationsIn(file: string, wanted?: Map<string, string>): Map<string, string> {
  const bare = visit(parse(readFileSync(file, "utf8")), {
    StringValue: (_node, key) => (key === "description" ? null : undefined),
  });
  const declarations = new Map<string, string>();
  for (const type of bare.definitions) {
    for (const field of ("fields" in type && type.fields) || []) {
      const name = `${"name" in type && type.name?.value}.${field.name.value}`;
      const counts = ({ name: { value }, type: { kind }, defaultValue }: InputValueDefinitionNode): boolean =>
        !wanted || (kind === "NonNullType" && !defaultValue) || new RegExp(`\\b${value}:`).test(wanted.get(name) ?? "");
      const args =
        "arguments" in field
          ? field.arguments?.filter(counts).toSorted((a, b) => a.name.value.localeCompare(b.name.value))
          : undefined;
      declarations.set(name, print({ ...field, arguments: args }));
    }
  }
  return declarations;
}

const additions = process.argv[3] ? [...declarationsIn(process.argv[3])] : [];
const declared = declarationsIn("schema.graphql", new Map(additions));
const builtAdditions = additions.filter(([name]) => declared.has(name));
for (const [name, wanted] of builtAdditions) {
  if (declared.get(name) !== wanted) differences.push(`${name} is "${declared.get(name)}", not "${wanted}".`);
}
console.log(`${builtAdditions.length} of the ${additions.length} added fields are built.`);

const expected = NOT_BUILT.map((part) => `${part} was removed.`);
const problems = [
  ...differences.filter((difference) => !expected.includes(difference)),
  ...NOT_BUILT.filter((part) => !differences.includes(`${part} was removed.`)).map(
    (part) => `${part} is built; unlist it.`,
  ),
];
console.log(problems.join("\n") || `schema.graphql holds the core API; ${NOT_BUILT.length} parts are not built.`);
process.exitCode = problems.length > 0 ? 1 : 0;
