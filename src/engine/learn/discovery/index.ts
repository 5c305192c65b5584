export type { Example } from "../labels/example-fields.ts";
export { type Discovery, discover } from "./discovering.ts";
export { teachFrom, type Unlearnt } from "./teaching.ts";
