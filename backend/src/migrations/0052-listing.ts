export const listing = `
  alter table rooms add column asking_rent numeric(12, 2);
`;
