import type { Words } from "../meanings.ts";

/** Bulgarian */
export const bg: Words = {
  commonWords:
    "и | на | за | от | се | да | с | в | е | са | към | или | това | които | при | всички | още | във | със",
};
