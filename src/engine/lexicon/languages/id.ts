import type { Words } from "../meanings.ts";

/** Indonesian */
export const id: Words = {
  commonWords:
    "dan | yang | di | untuk | dengan | ini | dari | tidak | anda | ke | pada | dalam | akan | atau | kami | bisa",
};
