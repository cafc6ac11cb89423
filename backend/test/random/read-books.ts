import { sql } from 'kysely';

/* Reads the books of one home, and checks them against their own documents. */

export const MISSING_RECORD = { id: '00000000-0000-0000-0000-000000000000' };

export const cents = (dollars) => Math.round(dollars * 100);
export const total = (rows, name) => rows.reduce((sum, row) => sum + cents(row[name]), 0);
export const live = (rows) => rows.filter((row) => row.status !== 'void');

/** Picks from the tables, which is quicker than reading every list before each step. */
export async function pickerFor(service, property) {
  const tables = ['rooms', 'tenancies', 'invoices', 'receipts', 'adjustments', 'settlements'];
  const selects = [...tables, 'bills', 'payments', 'maintenance', 'property_leases', 'charges'].map(
    (table) => sql`select to_jsonb(record) as record from ${sql.table(table)} as record
      where property_id = ${property.id}`,
  );
  const { rows } = await sql`${sql.join(selects, sql` union all `)}`.execute(service.db);

  return (resource, index, category?) => {
    const records = rows
      .map((row) => row.record)
      .filter((one) => one.resource === resource && (!category || one.category === category));
    return records.sort((a, b) => a.number - b.number)[index % records.length] ?? MISSING_RECORD;
  };
}

export async function readBooks(service, { id: property_id }) {
  const resources = ['tenancies', 'invoices', 'receipts', 'adjustments', 'settlements', 'bills'];
  const read = async (resource) => [
    resource,
    await service.admin.list(resource, { filter: { property_id }, range: [0, 999] }),
  ];
  const lines = service.db.selectFrom('journal').selectAll().where('property_id', '=', property_id);

  const lists = Object.fromEntries(
    await Promise.all([...resources, 'payments', 'maintenance'].map(read)),
  );
  return { ...lists, journal: await lines.execute() };
}

export function expectJournalToBalance({ journal, receipts, payments, bills }) {
  for (const { source_id, entry } of journal) {
    const lines = journal.filter((line) => line.source_id === source_id && line.entry === entry);
    expect(total(lines, 'amount')).toBe(0);
  }

  const inAccount = (name) => journal.filter((line) => line.account === name);
  const cash = total(live(receipts), 'amount') - total(live(payments), 'amount');
  expect(total([...inAccount('bank'), ...inAccount('bank_charges')], 'amount')).toBe(cash);
  expect(total(inAccount('payable'), 'amount') + total(bills, 'outstanding')).toBe(
    total(bills, 'landlord_share_waiting'),
  );
  for (const bill of bills) expect(bill.outstanding > 0).toBe(/open|overdue/.test(bill.status));
}

/** Works the cost of repairs out from the work orders, and follows each share to its invoice or rent. */
export function expectCostsToAgree({ maintenance, bills, invoices, journal }) {
  const repairs = journal.filter((line) => line.account === 'repair_cost');
  const landlords = total(maintenance, 'landlord_share');
  expect(total(repairs, 'amount')).toBe(total(maintenance, 'cost') - landlords);

  const charged = live(invoices).filter((one) => one.work_order);
  expect(total(charged, 'total') - total(charged, 'credited')).toBe(
    total(maintenance, 'tenant_share'),
  );

  const rent = bills.filter((one) => one.category === 'rent');
  const setOffs = live(rent).flatMap((one) => one.set_offs.filter((setOff) => setOff.work_order));
  const waiting = total(bills, 'landlord_share_waiting');
  expect(total(setOffs, 'amount') + waiting).toBe(landlords);
  if (waiting > 0) expect(rent.filter((one) => one.outstanding > 0)).toEqual([]);
}

/** Works each account out again from its documents alone, as a tenant would. */
export function expectBalancesToAgree(all) {
  for (const reference of new Set(all.tenancies.map((one) => one.payment_reference))) {
    const tenancies = all.tenancies.filter((one) => one.payment_reference === reference);
    const own = (rows) => live(rows).filter((row) => row.tenancy.payment_reference === reference);
    const [invoices, settlements] = [own(all.invoices), own(all.settlements)];
    const adjusted = (kind) => own(all.adjustments).filter((one) => one.kind === kind);

    const writtenOff = adjusted('write_off').flatMap((one) => one.allocations);
    const charged = total(invoices, 'total') + total(adjusted('opening_balance'), 'amount');
    const forgiven = total(invoices, 'credited') + total(writtenOff, 'amount');
    const kept = total(settlements, 'deposit_held') - total(settlements, 'refund');
    const givenBack =
      total(adjusted('refund'), 'amount') - total(adjusted('deposit_returned'), 'amount');
    const balance = total(tenancies, 'balance');
    expect(balance).toBe(
      charged - forgiven - total(own(all.receipts), 'amount') - kept + givenBack,
    );
    for (const { account_balance } of tenancies) expect(cents(account_balance)).toBe(balance);

    // No invoice is overpaid, and none stays unpaid while the account has credit.
    for (const { outstanding, status } of invoices) {
      expect(outstanding).toBeGreaterThanOrEqual(0);
      expect(outstanding > 0).toBe(/open|overdue/.test(status));
    }
    expect(total(invoices, 'outstanding')).toBeLessThanOrEqual(Math.max(balance, 0));

    const deposits = all.journal.filter(
      (line) => line.account === 'deposits' && tenancies.some(({ id }) => id === line.tenancy_id),
    );
    const liability = 0 - total(deposits, 'amount');
    expect(total(tenancies, 'deposit_held')).toBeLessThanOrEqual(liability);
    if (balance <= 0) expect(total(tenancies, 'deposit_held')).toBe(liability);
    if (settlements.length > 0) expect(liability).toBe(0);
  }
}
