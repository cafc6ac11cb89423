/** The `search` column of contacts now holds account numbers in a code of their own. */
export const accountNumberSearch = `
  update checkpoint set needs_rebuild = true where position > 0;
`;
