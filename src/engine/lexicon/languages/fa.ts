import type { Words } from "../meanings.ts";

/** Persian */
export const fa: Words = {
  commonWords: "و | در | به | از | که | این | را | با | برای | است | های | یک | می | شما",
};
