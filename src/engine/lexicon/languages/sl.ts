import type { Words } from "../meanings.ts";

/** Slovenian */
export const sl: Words = {
  commonWords: "in | v | na | za | je | se | od | so | ali | z | ki | vse | kot | več | ni | tudi | pri",
};
