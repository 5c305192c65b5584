import type { Words } from "../meanings.ts";

/** Swedish */
export const sv: Words = {
  commonWords:
    "och | att | för | med | på | är | det | av | en | inte | som | har | från | till | våra | mer | eller | alla",
};
