// What an operation may cost, and the fields that cost more than 1. A cost is multiplied by each list around it.

export const MAX_DEPTH = 15;
export const MAX_COST = 1_000_000;

/** A result is read whole, whichever of its fields are asked for. */
export const COST_OF_RESULT = 50;
/** A document of any size behind one field. */
export const COST_OF_JSON = 200;
/** What a list inside `data` counts for. The fields of all page types add up, though a result has those of one. */
export const LENGTH_OF_RECORDS = 5;
/** A query that no loader batches, such as a page of a list. */
export const COST_OF_QUERY = 1000;
/** A search among items, which may have to test many. Allows forty full pages in one operation. */
export const COST_OF_SEARCH = 20_000;
/** The totals and groupings of items in one operation. */
export const MAX_SCANS = 20;
/** Allows some two hundred pages in one operation. */
export const COST_OF_HTML = 5000;
/** Allows ten fields that each keep an engine thread busy in one operation. */
export const COST_OF_ENGINE_WORK = 90_000;
