import type { Words } from "../meanings.ts";

/** Romanian */
export const ro: Words = {
  commonWords: "de | și | si | în | la | cu | pentru | din | pe | un | este | sau | mai | care | nu | sunt | toate",
};
