import type { Words } from "../meanings.ts";

/** Polish */
export const pl: Words = {
  commonWords: "i | w | na | z | do | się | nie | jest | od | dla | oraz | że | przez | lub | jak | wszystkie | więcej",
};
