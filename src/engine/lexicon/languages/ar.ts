import type { Words } from "../meanings.ts";

/** Arabic */
export const ar: Words = {
  commonWords: "في | من | على | إلى | عن | مع | هذا | التي | الذي | أن | أو | جميع | هذه | ما | لا",
};
