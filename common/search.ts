/** In characters. The server refuses a longer one. */
export const LONGEST_SEARCH = 200;
