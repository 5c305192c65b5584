// A plugin for codegen.yml. It is typescript-operations, with PageType left open for an organization's own types.
import { plugin as operations } from "@graphql-codegen/typescript-operations";

export const plugin: typeof operations = async (...given) => {
  const output = (await operations(...given)) as { content: string };
  // biome-ignore lint/suspicious/noTemplateCurlyInString: It is the text of a type.
  return { ...output, content: output.content.replace(/^export type PageType =\n/m, "$&  | `CUSTOM_${string}`\n") };
};
