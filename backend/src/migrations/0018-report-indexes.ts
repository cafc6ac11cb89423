export const reportIndexes = `
  create index on journal (month, date, source_id, entry, line);
  create index on journal (tenancy_id) include (debt_id, month, amount) where account = 'deposits';
  create index on rooms (property_id) where room_type = 'Whole Unit';
`;
