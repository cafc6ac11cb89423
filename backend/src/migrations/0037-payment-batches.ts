import { recordTable } from './record-table.js';

const COLUMNS = `
  date date not null,
  bank_account_id uuid,
  status text not null,
  total numeric(14, 2) not null,
  bill_count integer not null,
  transfer_count integer not null,
  approved_on date,
  approver_id uuid,
  file_sequence integer,
  paid_on date,
  cancellation_reason text,
  withdrawn_bill_ids uuid[] not null`;

export const paymentBatches = `
  ${recordTable('payment_batches', COLUMNS)}
  create index on payment_batches (bank_account_id);

  create table payment_batch_bills (
    batch_id uuid not null,
    bill_id uuid not null,
    payee_id uuid not null,
    amount numeric(12, 2) not null,
    payment_id uuid,
    is_open boolean not null,
    deleted_with uuid,
    primary key (batch_id, bill_id)
  );
  create index on payment_batch_bills (bill_id);
  create index on payment_batch_bills (payment_id) where payment_id is not null;
  create index on payment_batch_bills (payee_id) where is_open;
  create unique index one_open_batch_for_a_bill on payment_batch_bills (bill_id) where is_open;

  alter table contacts add column banking_bic text;
`;
