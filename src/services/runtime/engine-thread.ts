// What the engine's threads can be asked to do. Arguments and answers are plain data.

export { inspect } from "./engine-work/inspecting.ts";
export { findWords, learn, outline, remember, teach } from "./engine-work/learning.ts";
export { decode, feed, read } from "./engine-work/reading.ts";
export { check, stylesheetLinks, suggest, test } from "./engine-work/trying.ts";
