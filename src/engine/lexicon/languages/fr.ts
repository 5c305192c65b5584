import type { Words } from "../meanings.ts";

/** French */
export const fr: Words = {
  commonWords:
    "de | la | le | et | les | des | pour | du | un | une | sur | avec | vous | en | au | est | dans | par | votre | nos",
};
