import type { Words } from "../meanings.ts";

/** Serbian */
export const sr: Words = {
  commonWords: "и | у | на | за | је | се | од | су | или | са | што | који | све | као | више | није",
  currencyNames: "RSD dinara",
};
