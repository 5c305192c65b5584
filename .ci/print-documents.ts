// A plugin for codegen.yml. It prints each operation as one typed string that refers to its fragments, where the stock
// plugin would copy them into every operation.
import { type DocumentNode, type ExecutableDefinitionNode, Kind, print, stripIgnoredCharacters, visit } from "graphql";

const SUFFIXES = { query: "Query", mutation: "Mutation", subscription: "Subscription" };

export function plugin(_schema: unknown, files: { document: DocumentNode }[]): { prepend: string[]; content: string } {
  const definitions = files.flatMap(({ document }) => document.definitions as ExecutableDefinitionNode[]);
  const fragments = definitions.filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION);

  /** The names of the fragments that it spreads, at any depth. */
  function needsOf(definition: ExecutableDefinitionNode): string[] {
    const names: string[] = [];
    visit(definition, { FragmentSpread: ({ name }) => void names.push(name.value) });
    return [...new Set([...names, ...fragments.filter(({ name }) => names.includes(name.value)).flatMap(needsOf)])];
  }

  function exportOf(definition: ExecutableDefinitionNode): string {
    const name = definition.name?.value;
    const parts = (own: string): string => [own, ...needsOf(definition)].join(" + ");
    if (definition.kind === Kind.FRAGMENT_DEFINITION)
      return `export const ${name}FragmentDoc: string = ${parts(`${name}`)};`;
    const type = name + SUFFIXES[definition.operation];
    return `export const ${name}Document: Document<${type}, ${type}Variables> = ${parts(textOf(definition))};`;
  }

  return {
    prepend: ['import type { DocumentTypeDecoration } from "@graphql-typed-document-node/core";'],
    content: [
      "type Document<Data, Variables> = string & DocumentTypeDecoration<Data, Variables>;\n",
      ...fragments.map((fragment) => `const ${fragment.name.value} = ${textOf(fragment)};`),
      "",
      ...definitions.map(exportOf),
      "",
    ].join("\n"),
  };
}

function textOf(definition: ExecutableDefinitionNode): string {
  return JSON.stringify(stripIgnoredCharacters(print(definition)));
}
