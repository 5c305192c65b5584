import type { Words } from "../meanings.ts";

/** Dutch */
export const nl: Words = {
  commonWords:
    "de | het | een | en | van | voor | met | op | je | is | niet | te | bij | zijn | onze | naar | ook | meer",
};
