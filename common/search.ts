/** In characters. The server refuses a longer search. */
export const MAX_SEARCH_LENGTH = 200;
