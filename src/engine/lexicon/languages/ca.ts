import type { Words } from "../meanings.ts";

/** Catalan */
export const ca: Words = {
  commonWords: "de | la | i | el | els | les | per | amb | que | una | dels | més | és | als | aquest | teva | tots",
  dateJoiner: "de | del | d'",
  beforeTime: "a les | a la",
};
