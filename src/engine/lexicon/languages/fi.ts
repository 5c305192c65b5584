import type { Words } from "../meanings.ts";

/** Finnish */
export const fi: Words = {
  commonWords:
    "ja | on | ei | että | tai | se | myös | kun | ovat | kaikki | lisää | joka | sekä | kanssa | mutta | voit",
};
