import { recordTable } from './record-table.js';

const ENQUIRIES = `
  name text not null,
  email text,
  phone text,
  partner_name text,
  source text not null,
  budget numeric(12, 2),
  move_in_date date,
  move_out_date date,
  room_id uuid,
  notes text,
  assignee_id uuid,
  status text not null,
  viewing_date date,
  viewing_time text,
  hold_until date,
  agreed_rent numeric(12, 2),
  lost_reason text,
  tenancy_id uuid,
  erased boolean not null`;

const BOOKING_FEES = `
  enquiry_id uuid not null,
  property_id uuid not null,
  date date not null,
  amount numeric(14, 2) not null,
  payment_method text not null,
  reference text,
  bank_account_id uuid,
  status text not null,
  tenancy_id uuid,
  adjustment_id uuid,
  refunded numeric(14, 2) not null,
  forfeited numeric(14, 2) not null,
  bill_id uuid,
  voided_on date,
  void_reason text,
  is_returned boolean not null`;

export const enquiries = `
  ${recordTable('enquiries', ENQUIRIES)}
  create index on enquiries (status);
  create index on enquiries (room_id);
  create index on enquiries (tenancy_id);
  create index on enquiries (assignee_id);
  create index on enquiries (viewing_date);

  ${recordTable('booking_fees', BOOKING_FEES)}
  create index on booking_fees (enquiry_id);
  create index on booking_fees (property_id);
  create index on booking_fees (tenancy_id);
  create index on booking_fees (coalesce(tenancy_id, id));
  create index on booking_fees (date);
`;
