import type { Words } from "../meanings.ts";

/** Japanese */
export const ja: Words = {
  commonWords: "の | に | は | を | が | と | で | て | し | ま | す | る | た | い | ン | ー",
};
