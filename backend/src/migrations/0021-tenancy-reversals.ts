export const tenancyReversals = ``;
