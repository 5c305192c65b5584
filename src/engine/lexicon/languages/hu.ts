import type { Words } from "../meanings.ts";

/** Hungarian */
export const hu: Words = {
  commonWords: "a | az | és | hogy | nem | egy | is | meg | vagy | van | már | csak | minden | még | mint",
};
