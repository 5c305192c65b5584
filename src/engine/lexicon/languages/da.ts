import type { Words } from "../meanings.ts";

/** Danish */
export const da: Words = {
  commonWords:
    "og | til | af | med | på | er | det | for | en | at | ikke | som | har | fra | vores | mere | eller | alle | jeg | ud",
};
