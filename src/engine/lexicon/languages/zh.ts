import type { Words } from "../meanings.ts";

/** Chinese */
export const zh: Words = {
  commonWords: "的 | 是 | 了 | 在 | 有 | 和 | 我 | 不 | 为 | 為 | 这 | 這 | 个 | 個 | 们 | 們 | 购 | 購 | 与 | 與",
};
