import type { Words } from "../meanings.ts";

/** Ukrainian */
export const uk: Words = {
  commonWords: "і | та | на | з | для | не | у | в | від | що | це | до | як | всі | або | ви",
};
