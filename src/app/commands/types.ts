import { nameOf, type TypeDeclaration } from "../../engine/page-types/index.ts";
import { DeletePageTypeDocument, PageTypeDefinitionDocument, PageTypesDocument } from "../../sdk/index.ts";
import { definitionShape, readDefinitionFile } from "../offline/definition-file.ts";
import { connect, pageTypeNamed } from "../remote/connection.ts";
import { printable } from "../terminal/messages.ts";
import { presetNamed } from "../terminal/page-type.ts";

export async function listTypes(): Promise<void> {
  const { pageTypes } = await connect().request(PageTypesDocument);
  const width = Math.max(...pageTypes.map(({ pageType }) => pageType.length));
  for (const { pageType, description } of pageTypes)
    console.log(`${pageType.toLowerCase().padEnd(width)}  ${printable(description.replace(/\s+/g, " "))}`.trimEnd());
}

/** Prints a file for `--definition` and `types define`. A preset needs no server. */
export async function showType(name: string): Promise<void> {
  console.log(JSON.stringify(presetNamed(name) ?? (await storedDefinition(name)), null, 2));
}

async function storedDefinition(name: string): Promise<TypeDeclaration> {
  const client = connect();
  const pageType = await pageTypeNamed(client, name);
  const [template] = (await client.request(PageTypeDefinitionDocument, { pageType })).pageTypes;
  return definitionShape.parse(template?.definition ?? { name: `My${template?.typeName}`, base: pageType });
}

export async function defineType(source: string): Promise<void> {
  const declaration = presetNamed(source) ?? (await readDefinitionFile(source));
  const { typeName } = await connect().definePageType(declaration);
  console.log(
    `${declaration.name} is defined. Its page type is ${nameOf(declaration)}, and its data is a ${typeName}.`,
  );
}

export async function deleteType(name: string, { withData = false }: { withData?: boolean }): Promise<void> {
  const client = connect();
  const input = { pageType: await pageTypeNamed(client, name), withData };
  const [error] = (await client.request(DeletePageTypeDocument, { input })).deletePageType.errors;
  if (error) throw new Error(error.message.replace("withData: true", "--with-data"));
  console.log(`${input.pageType} is deleted.`);
}
