export { type Discovery, discover } from "./discovering.ts";
export { type Example, teachFrom, type Unlearnt } from "./teaching.ts";
