import { recordTable } from './record-table.js';

const POSTING = `
  property_id uuid not null,
  lease_id uuid not null,
  landlord_id uuid,
  date date not null,
  voided_on date,
  void_reason text`;

const handBacks = recordTable(
  'hand_backs',
  `${POSTING},
   lease_ids jsonb not null,
   due_date date not null,
   lodged numeric(14, 2) not null,
   deposit_cancelled numeric(14, 2) not null,
   deductions jsonb not null,
   deducted numeric(14, 2) not null,
   due_to_us numeric(14, 2) not null,
   to_pay numeric(14, 2) not null,
   bill_id uuid`,
);

const landlordReceipts = recordTable(
  'landlord_receipts',
  `${POSTING},
   kind text not null,
   debt_id uuid not null,
   amount numeric(14, 2) not null,
   payment_method text not null,
   reference text,
   bank_account_id uuid,
   is_returned boolean not null`,
);

export const landlordDeposits = `
  alter table property_leases
    add column deposit_paid_date date,
    add column handed_back_on date,
    add column stamp_duty_bill_id uuid;
  create index on property_leases (stamp_duty_bill_id) where stamp_duty_bill_id is not null;

  ${handBacks}
  create index on hand_backs (property_id);
  create index on hand_backs (lease_id);
  create index on hand_backs (landlord_id);

  ${landlordReceipts}
  create index on landlord_receipts (property_id);
  create index on landlord_receipts (debt_id);
  create index on landlord_receipts (landlord_id);

  create index on bills (lease_id) where lease_id is not null and credited > 0;
  create index on journal (account, month) where account in ('deposits_lodged', 'due_from_landlords');
`;
