export const keptBillingTerms = `
  alter table kept_terms add column rolling boolean, add column rent_changes jsonb;
`;
