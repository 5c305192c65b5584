import type { Words } from "../meanings.ts";

/** Russian */
export const ru: Words = {
  commonWords: "и | в | на | с | для | не | по | от | что | это | из | как | все | или | вы | при",
};
