import type { Words } from "../meanings.ts";

/** German */
export const de: Words = {
  commonWords:
    "und | der | die | das | für | mit | von | zu | ist | den | im | nicht | auf | ein | eine | sie | bei | oder | zum | alle",
};
