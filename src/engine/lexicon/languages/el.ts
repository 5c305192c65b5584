import type { Words } from "../meanings.ts";

/** Greek */
export const el: Words = {
  commonWords: "και | το | της | του | για | με | την | στο | να | τα | από | των | σε | που | οι | είναι",
};
