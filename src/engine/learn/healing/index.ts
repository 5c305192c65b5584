export { heal } from "./healing.ts";
export type { Healing } from "./verdict.ts";
