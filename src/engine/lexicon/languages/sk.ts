import type { Words } from "../meanings.ts";

/** Slovak */
export const sk: Words = {
  commonWords:
    "a | na | sa | je | pre | s | z | že | do | vo | sú | alebo | pri | ktoré | viac | ako | už | aj | všetky",
};
