export const bankMatches = ``;
