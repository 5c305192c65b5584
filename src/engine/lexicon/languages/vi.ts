import type { Words } from "../meanings.ts";

/** Vietnamese */
export const vi: Words = {
  commonWords: "và | của | cho | có | với | các | là | trong | được | không | những | tại | một | này | sản",
};
