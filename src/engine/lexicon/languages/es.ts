import type { Words } from "../meanings.ts";

/** Spanish */
export const es: Words = {
  commonWords:
    "de | la | el | y | en | los | las | para | con | por | del | que | una | su | más | al | tu | es | todos",
};
