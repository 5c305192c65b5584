import type { Words } from "../meanings.ts";

/** Norwegian */
export const nb: Words = {
  commonWords:
    "og | til | av | med | på | er | det | for | en | å | ikke | som | har | fra | våre | mer | eller | alle | jeg | ut",
};
