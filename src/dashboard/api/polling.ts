// How soon a screen asks again, in milliseconds, about what no event announces.

/** The steps of a job, a crawl or a re-extraction that is under way. */
export const PROGRESS_POLL_MS = 1000;
/** The attempts to deliver. */
export const DELIVERY_POLL_MS = 4000;
