import type { Words } from "../meanings.ts";

/** Czech */
export const cs: Words = {
  commonWords:
    "a | na | se | je | pro | s | z | že | do | ve | jsou | nebo | při | které | více | jako | už | také | všechny",
};
