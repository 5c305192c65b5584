import type { Words } from "../meanings.ts";

/** Estonian */
export const et: Words = {
  commonWords: "ja | on | ei | et | kui | ka | või | see | oma | mis | kõik | ning | aga | meie | veel",
  skuCaption: "tootekood",
};
