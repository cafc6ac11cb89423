import { recordTable } from './record-table.js';

export const recurringBills = `
  ${recordTable(
    'recurring_bills',
    `description text not null,
     amount numeric(12, 2) not null,
     property_id uuid,
     overhead boolean,
     category text,
     account text,
     payee_id uuid,
     first_date date not null,
     last_date date,
     days_to_pay integer,
     status text not null,
     bills_from date`,
  )}
  create index on recurring_bills (property_id);
  create index on recurring_bills (payee_id);

  alter table bills add column recurring_bill_id uuid;
  create unique index on bills (recurring_bill_id, month) where recurring_bill_id is not null;
  create index on bills (month, amount);
`;
