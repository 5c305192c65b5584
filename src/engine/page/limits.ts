/** The most HTML that one page may hold, after decompression. */
export const MAX_PAGE_BYTES = 10 * 1024 * 1024;

/** Elements nested deeper than this become siblings, as in browsers. */
export const MAX_TREE_DEPTH = 512;
