import type { Words } from "../meanings.ts";

/** Thai */
export const th: Words = {
  commonWords: "า | น | ร | อ | ก | เ | ง | ม | ย | ว | ด | ท",
};
