export { blockedReason } from "./blocked.ts";
export { notHtml } from "./not-html.ts";
export { otherPageType } from "./other-page-type.ts";
export { needsRendering } from "./shell.ts";
