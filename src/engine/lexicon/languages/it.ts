import type { Words } from "../meanings.ts";

/** Italian */
export const it: Words = {
  commonWords:
    "di | e | il | la | per | con | del | che | una | della | in | le | non | sono | più | al | gli | dei | tutti",
};
