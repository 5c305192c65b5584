import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LANGUAGES } from "../../../src/engine/lexicon/generated/languages.ts";
import { lexiconFor } from "../../../src/engine/lexicon/lexicon.ts";

const MEANINGS = Object.keys(LANGUAGES.en);
/** Without these a shop in the language cannot be read safely. */
const ESSENTIAL = ["commonWords", "price", "delivery", "buy", "inStock", "outOfStock", "negation", "skuCaption"];

const gapsOf = (code) => MEANINGS.filter((meaning) => !LANGUAGES[code][meaning]);

// After changing a language: npx vitest run test/engine/lexicon --update
test("what each language lacks is listed", async () => {
  const lines = Object.keys(LANGUAGES).map((code) => `${code}: ${gapsOf(code).join(" ")}`.trim());
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("gaps.txt");
});

test.each(Object.keys(LANGUAGES))("%s has the essential meanings, and every pattern of it compiles", (code) => {
  expect(gapsOf(code).filter((meaning) => ESSENTIAL.includes(meaning))).toEqual([]);
  for (const meaning of MEANINGS) expect(lexiconFor([code]).has(meaning, "")).toBe(false);
});

test("every meaning is used", () => {
  const files = readdirSync("src/engine", { recursive: true }).filter((file) =>
    /^(?!lexicon\/languages).*\.ts$/.test(file),
  );
  const code = files.map((file) => readFileSync(`src/engine/${file}`, "utf8")).join("\n");
  const isUsed = (meaning) => new RegExp(`["{] ?${meaning.replace(/Caption$/, "(?:Caption)?")}\\b`).test(code);
  expect(MEANINGS.filter((meaning) => !isUsed(meaning))).toEqual([]);
});
