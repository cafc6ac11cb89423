import { sql } from 'kysely';
import { addDays, later } from '#common/calendar';
import { aProperty, named } from '../examples.js';
import { booksOf } from '../books.js';
import { formWith } from '../sample-files.js';
import { BankModel } from './bank-model.js';
import { MISSING_RECORD } from './read-books.js';

export const FIRST_DAY = '2026-01-01';

const RECORD_TABLES = [
  ...['properties', 'property_leases', 'rooms', 'tenancies', 'contacts', 'maintenance'],
  ...['invoices', 'receipts', 'adjustments', 'settlements', 'bills', 'payments', 'recurring_bills'],
  ...['payment_batches', 'hand_backs', 'landlord_receipts', 'bank_accounts', 'bank_lines'],
  ...['renovations', 'procurements', 'deliveries', 'assets', 'supplies', 'stock_movements'],
  ...['enquiries', 'booking_fees'],
];
const OTHER_TABLES = ['journal', 'bank_matches', 'payment_batch_bills'];

/** A company with two bank accounts, as the random steps and their checks see it. */
export class Company {
  /** The rows of each table, as of the last `reload`. */
  tables;
  /** Each account's `id` and `name`, and the `money` that it really holds. The main one is first. */
  readonly banks = [];
  /** The paths of deleted records. */
  readonly deleted = [];
  /** At first, the month before the books begin. */
  closedThrough = '2025-12';

  constructor(readonly service) {}

  get admin() {
    return this.service.admin;
  }

  /** One home has rooms to let. The other has none, so that no tenancy stops its hand-back. */
  async setUp() {
    const lease = { monthly_rent: 150, minor_repair_cap: 200, bill_from: FIRST_DAY };
    const { property } = await booksOf(this.service).newHome(['CMR', 'CMR', 'CMR', 'MBR'], lease);
    await this.admin.create('maintenance', { title: 'Aircon', property_id: property.id });
    const works = { title: 'Fit-out', budget: 9000, start_date: FIRST_DAY, end_date: FIRST_DAY };
    await this.admin.create('renovations', { ...works, property_id: property.id });
    await this.admin.create('supplies', { name: 'Bulb', unit: 'piece' });
    await this.admin.create('properties', this.aHome());
    for (const name of ['Alder', 'Birch']) await this.admin.create('vendors', named(name, 'Works'));

    for (const [name, opening_balance] of Object.entries({ Current: 5000, Reserve: 900 })) {
      const fields = { name, opening_balance, opening_date: FIRST_DAY };
      const { id } = await this.admin.create('money-accounts', fields);
      const money = new BankModel();
      money.post('BROUGHT FORWARD', opening_balance * 100, { date: addDays(FIRST_DAY, -1) });
      this.banks.push({ id, name, money });
    }
    await this.reload();
  }

  aHome(terms = {}) {
    const year = { start_date: FIRST_DAY, end_date: '2026-12-31' };
    return aProperty({ lease: { ...year, monthly_rent: 420, security_deposit: 840, ...terms } });
  }

  async reload() {
    const rowsOf = (table, order) => sql`(
      select coalesce(json_agg(stored ${order}), '[]') from ${sql.table(table)} as stored
    ) as ${sql.ref(table)}`;
    const selections = [
      ...RECORD_TABLES.map((table) => rowsOf(table, sql`order by number`)),
      ...OTHER_TABLES.map((table) => rowsOf(table, sql``)),
    ];
    [this.tables] = (await sql`select ${sql.join(selections)}`.execute(this.service.db)).rows;
  }

  all(resource) {
    const rows = RECORD_TABLES.flatMap((table) => this.tables[table]);
    return rows.filter((row) => row.resource === resource && !row.system_deleted_at);
  }

  /** Counts back from the newest record that suits, and is undefined if none does. */
  find(resource, index, suits?) {
    const records = this.all(resource).filter((one) => !suits || suits(one));
    return records.at(-1 - (index % records.length));
  }

  /** For the steps of `money-actions`. */
  readonly pick = (resource, index, category?) => {
    const records = this.all(resource).filter((one) => !category || one.category === category);
    return records[index % records.length] ?? MISSING_RECORD;
  };

  /** Whether the command was accepted. A refusal has to be one that the product meant. */
  async send(method, path, fields?) {
    const { status, body } = await this.admin.send(method, path, fields);
    expect(status).toBeLessThan(500);
    expect(body.message).not.toBe('This change conflicts with another record');
    return status < 300;
  }

  post = (path, fields = {}) => this.send('POST', path, fields);

  wait(days) {
    for (const { money } of this.banks) money.wait(days);
  }

  /** Moves money at the bank, imports a statement that overlaps the last, and returns the line. */
  async showOnStatement({ name, money }, text, cents) {
    this.wait(1);
    const { description, date } = money.post(text, cents, {});

    const from = later(addDays(date, -(money.lines.length % 20)), FIRST_DAY);
    const content = money.statement(from, money.lines.length % 2 === 0);
    const form = formWith('statement.csv', content, { bank_account: name });
    await this.admin.create('bank-statements', form);

    const lines = this.service.db.selectFrom('bank_lines').selectAll();
    return lines
      .where('bank_account', '=', name)
      .where('description', '=', description)
      .executeTakeFirstOrThrow();
  }
}
