export const indexes = `
  drop index bank_matches_payer_idx, receipts_tenancy_id_idx, payments_bill_id_idx;
  create index on bank_matches (payer, line_id) where tenancy_id is not null;
  create index on receipts (tenancy_id, date);
  create index on payments (bill_id, date);
  create index on settlements using gin (deductions jsonb_path_ops);
`;
