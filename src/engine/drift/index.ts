export { type Assessment, assess, type Reason } from "./assessing.ts";
export { noteLesson, type Rereading } from "./lessons.ts";
export { noteFailure, noteResult, noteVersion } from "./noting.ts";
export type { Observation } from "./observation.ts";
export { readWatched, type WatchedReading } from "./reading.ts";
export { newWatch, type Watch } from "./watch.ts";
