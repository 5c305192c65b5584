export { blockedReason } from "./blocked.ts";
export { notHtml } from "./not-html.ts";
export { needsRendering } from "./shell.ts";
export { admit } from "./text-file.ts";
