export const runReversals = ``;
