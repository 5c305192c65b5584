import type { Words } from "../meanings.ts";

/** Hindi */
export const hi: Words = {
  commonWords: "के | में | की | है | और | को | से | का | पर | लिए | हैं | एक | यह | नहीं",
  beforeTime: "को",
};
