export const costing = `
  alter table tenancies add column minor_repair_cap numeric(12, 2);
  alter table property_leases add column minor_repair_cap numeric(12, 2);

  alter table invoices add column work_order jsonb;

  alter table bills
    add column work_orders jsonb not null default '[]',
    add column landlord_share numeric(12, 2) not null default 0,
    add column landlord_id uuid,
    add column landlord_lease_id uuid;
  create index on bills (property_id) where landlord_share > 0;

  alter table maintenance
    add column costed_on date,
    add column cost numeric(12, 2),
    add column tenant_share numeric(12, 2),
    add column landlord_share numeric(12, 2),
    add column bill_id uuid,
    add column invoice_id uuid;
  create index on maintenance (bill_id) where bill_id is not null;
  create index on maintenance (invoice_id) where invoice_id is not null;
`;
