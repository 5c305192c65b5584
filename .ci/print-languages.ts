// Prints the index of the lexicons' files. The engine reads no folder, so adding a language would otherwise take two edits.
import { readdirSync } from "node:fs";

const codes = readdirSync("src/engine/lexicon/languages")
  .map((file) => file.replace(".ts", ""))
  .sort();

console.log(`// Written by npm run generate.
${codes.map((code) => `import { ${code} } from "../languages/${code}.ts";`).join("\n")}
import type { Words } from "../meanings.ts";

export const LANGUAGES: Record<string, Words> = { ${codes.join(", ")} };`);
