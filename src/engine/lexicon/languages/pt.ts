import type { Words } from "../meanings.ts";

/** Portuguese */
export const pt: Words = {
  commonWords: "de | e | o | da | do | para | com | em | os | uma | não | no | na | mais | por | dos | seu | ao | são",
};
