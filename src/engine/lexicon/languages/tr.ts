import type { Words } from "../meanings.ts";

/** Turkish */
export const tr: Words = {
  commonWords: "ve | bir | için | ile | bu | da | de | çok | daha | olarak | tüm | en | veya | gibi | olan",
};
