// Usage: compare-api.ts API_GRAPHQL. Fails unless schema.graphql holds all of it but the parts listed here.
import { readFileSync } from "node:fs";
import { buildSchema, findBreakingChanges, findDangerousChanges, isInputObjectType } from "graphql";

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

const expected = NOT_BUILT.map((part) => `${part} was removed.`);
const problems = [
  ...differences.filter((difference) => !expected.includes(difference)),
  ...NOT_BUILT.filter((part) => !differences.includes(`${part} was removed.`)).map(
    (part) => `${part} is built; unlist it.`,
  ),
];
console.log(problems.join("\n") || `schema.graphql holds the core API; ${NOT_BUILT.length} parts are not built.`);
process.exitCode = problems.length > 0 ? 1 : 0;
