export { type Assessment, assess, type Reason } from "./assessing.ts";
export { noteLesson, type Rereading, reread } from "./lessons.ts";
export { noteFailure, noteResult, noteVersion } from "./noting.ts";
export type { Observation } from "./observation.ts";
export { readWatched, type WatchedReading } from "./reading.ts";
export { asOf, newWatch, type Watch } from "./watch.ts";
