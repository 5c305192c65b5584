export { type Healing, heal } from "./healing.ts";
