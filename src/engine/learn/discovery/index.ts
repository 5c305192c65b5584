export { type Discovery, discover } from "./discovering.ts";
export type { Example } from "./example-fields.ts";
export { teachFrom, type Unlearnt } from "./teaching.ts";
