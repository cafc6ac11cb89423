import { jest } from '@jest/globals';
import { moneyTextErasureRule } from '../../src/modules/banking/erasure/rule.js';
import { bankLineRecord } from '../../src/modules/banking/lines/record.js';
import { REPORTS } from '../../src/modules/reports/monthly/index.js';
import { Lists } from '#platform/api';
import { FileStore } from '#platform/storage';
import { TOMBSTONE } from '../../src/platform/storage/keys/keyring.js';
import { booksOf, column } from '../books.js';
import { linkedTo, readyDocument } from '../documents.js';
import { eventually } from '../eventstore/eventually.js';
import { homeWithRooms } from '../examples.js';
import { connectReader } from '../reporting.js';
import { useService } from '../service.js';
import { statementsOf } from '../statements.js';
import { everyAddress, textAt } from './addresses.js';

const service = useService();
const books = booksOf(service);
const { imported } = statementsOf(service);

const TEXT = 'I-BANK 0012345678 TAN MEI LING S7654321F';
const NUMBERS = /001234|765432/;
const HER = /001234|765432|5678\b|321F|mei ?ling/i;
const date = '2026-01-05';

const statements = {};
let tenancy, tenant, partner, lines, viewer, beforeErasure;

const importRows = (bank_account) =>
  imported(['Date,Description,Amount', ...statements[bank_account]], { bank_account });

/** Release 0.1.0 stored a line's text in the clear. */
async function importUnsealed(bank_account) {
  const owner = jest.spyOn(bankLineRecord.personal, 'owner').mockReturnValue(undefined);
  return importRows(bank_account).finally(() => owner.mockRestore());
}

/** Types the text wherever the books take some, and leaves the account at zero. */
async function typeEverywhere() {
  const { create } = service.admin;
  const why = { reason: TEXT };

  const charge = { kind: 'other', description: TEXT, amount: 50 };
  const invoice = await create('invoices', { tenancy_id: tenancy.id, date, lines: [charge] });
  await create(`invoices/${invoice.id}/credit`, { amount: 10, ...why });
  const mistake = await books.receive(tenancy, 5, { reference: TEXT, payment_method: 'Cash' });
  await create(`receipts/${mistake.id}/void`, why);
  await books.act(tenancy, 'write-off', why);

  const deductions = [{ description: 'Key lost by Mei Ling', amount: 20 }];
  const { bill_id } = await books.act(tenancy, 'settle', { date: '2026-01-31', deductions });
  await create('payments', { bill_id, date: '2026-01-31', amount: 80, reference: TEXT });

  const repair = { property_id: tenancy.property_id, category: 'repair', date, amount: 90 };
  await create('bills', { ...repair, description: `Aircon for ${TEXT}` });
}

beforeAll(async () => {
  const tenants = [
    { contact_first_name: 'Mei Ling', contact_last_name: 'Tan', contact_id_number: 'S7654321F' },
    { contact_first_name: 'Jason', contact_last_name: 'Tan' },
  ];
  const deposit = { security_deposit: 100, deposit_paid_date: '2026-01-01' };
  const landlords = [{ contact_first_name: 'Owner' }];
  const lease = { start_date: '2026-01-01', end_date: '2026-12-31', monthly_rent: 4200 };
  const { room } = await homeWithRooms(service.admin, ['CMR'], { landlords, lease });
  tenancy = await books.letRoom({ end_date: '2026-01-31', tenants, ...deposit }, room);
  [tenant, partner] = await service.admin.list('tenants');
  await books.run('2026-01');

  const reference = tenancy.payment_reference;
  statements.Old = [`${date},${TEXT} ${reference},500`, `${date},${TEXT},31`];
  statements.New = [
    `2026-01-06,${TEXT} ${reference},400`,
    `2026-01-07,JASON TAN & TAN MEILING ${reference},200`,
    `2026-01-08,JASON TAN 5550001112 ${reference},100`,
    '2026-01-09,GIRO 7770001112 EXAMPLE POWER,-70',
  ];
  lines = [...(await importUnsealed('Old')).lines, ...(await importRows('New')).lines];
  await service.admin.create(`bank-lines/${lines[1].id}/ignore`, { reason: TEXT });

  await typeEverywhere();
  beforeErasure = new Date().toISOString();
  viewer = await service.signInAs('viewer');
});

/** The addresses, exports and reports among them, at which a client can read such text. */
async function revealing(client, pattern, role?) {
  const addresses = [
    ...(await everyAddress(service, beforeErasure, role)),
    ...service.app.get(Lists).names.map((list) => `exports/${list}`),
    ...Object.keys(REPORTS).flatMap((name) =>
      ['', '/page', '/export'].map((route) => `reports/${name}${route}?month=2026-01`),
    ),
  ];
  const found = [];
  for (const address of addresses) {
    // A hash or an id may hold the digits by chance.
    const text = (await textAt(client, address)).replace(/[\da-f-]{32,}/g, '');
    if (pattern.test(text)) found.push(address);
  }
  return found;
}

async function searchesFinding(client, q) {
  const found = (await client.read(`search?q=${q}`)).length > 0 ? ['search'] : [];
  for (const list of service.app.get(Lists).names) {
    const { body } = await client.get(`${list}?filter=${JSON.stringify({ q })}`);
    if (body.length > 0) found.push(list);
  }
  const journal = `reports/journal/page?month=2026-01&filter=${JSON.stringify({ q })}`;
  return (await client.read(journal)).count > 0 ? [...found, 'journal'] : found;
}

const textsOfLines = async (client) => column(await client.list('bank-lines'), 'description');
const eventsOf = ({ id }) =>
  service.db.selectFrom('events').selectAll().where('record_id', '=', id).execute();

describe('ID and account numbers in free text', () => {
  it('are masked for a viewer at every address', async () => {
    expect(await revealing(viewer, NUMBERS)).toEqual([]);
    expect((await textsOfLines(viewer))[1]).toBe('I-BANK ******5678 TAN MEI LING *****321F');

    for (const address of [
      ...['bank-lines', 'exports/bank-lines', `bank-lines/${lines[0].id}/history`],
      ...['reports/journal/export?month=2026-01', `tenancies/${tenancy.id}/statement/pdf`],
    ]) {
      expect(await textAt(service.admin, address)).toMatch(NUMBERS);
    }
  });

  it.each(['0012345678', 's7654321f', '012345'])('let only staff search for %s', async (q) => {
    expect(await searchesFinding(viewer, q)).toEqual([]);
    expect(await searchesFinding(service.admin, q)).toEqual(
      expect.arrayContaining(['search', 'bank-lines', 'receipts', 'bills']),
    );
  });

  it('are masked in the reporting schema', async () => {
    const reader = await connectReader(service);
    const rows = await reader.read(`
      select description from reporting.bills union all
      select description from reporting.invoice_lines union all
      select description from reporting.journal`);
    await reader.close();

    expect(JSON.stringify(rows)).not.toMatch(NUMBERS);
    expect(rows).toContainEqual({ description: 'I-BANK ********* TAN MEI LING *********' });
  });

  it("are sealed in the log, with the rest of a new line's text", async () => {
    expect(JSON.stringify(await eventsOf(lines[0]))).toMatch(/TAN MEI LING/);
    expect(JSON.stringify(column(await eventsOf(lines[2]), 'data'))).not.toMatch(/I-BANK|ling mei/);
  });
});

describe('erasing a person', () => {
  it('takes their name and numbers out of the text of their account, and leaves the rest', async () => {
    const reference = tenancy.payment_reference;
    const { goes } = await service.admin.read(`tenants/${tenant.id}/erasure-preview`);
    expect(goes).toEqual([
      'Their name and numbers in 4 bank lines',
      'Their name and numbers in 7 money records',
    ]);
    const accounts = await books.accountsOf(tenancy.property);
    await service.admin.create(`tenants/${tenant.id}/erase`);

    expect(await textsOfLines(service.admin)).toEqual([
      `I-BANK [erased] [erased] [erased] ${reference}`,
      'I-BANK [erased] [erased] [erased]',
      `I-BANK [erased] [erased] [erased] ${reference}`,
      `JASON TAN & [erased] ${reference}`,
      `JASON TAN 5550001112 ${reference}`,
      'GIRO 7770001112 EXAMPLE POWER',
    ]);
    expect(await revealing(service.admin, HER, 'admin')).toEqual([]);
    for (const q of ['mei', '0012345678', 'S7654321F']) {
      expect([q, await searchesFinding(service.admin, q)]).toEqual([q, []]);
    }
    expect(await books.accountsOf(tenancy.property)).toEqual(accounts);
  });

  it('destroys the keys of their lines, and keeps what names a partner sealed', async () => {
    const keyOf = ({ id }) => service.app.get(FileStore).read(`keys/${id}`);
    await eventually(async () => expect(await keyOf(lines[2])).toEqual(TOMBSTONE));
    expect(JSON.stringify(await eventsOf(lines[3]))).not.toMatch(/JASON/);

    await service.admin.create(`tenants/${partner.id}/erase`);
    for (const { id } of lines) {
      expect(await textAt(service.admin, `bank-lines/${id}/history`)).not.toMatch(/JASON|555000/);
    }
  });

  it('can be done again for somebody whose lines release 0.1.0 left', async () => {
    const stay = await books.letRoom({ end_date: '2026-01-31' });
    const text = `FAST SITI AMINAH 0098765431 ${stay.payment_reference}`;
    statements.Earlier = [`${date},${text},1200`];
    const [line] = (await importUnsealed('Earlier')).lines;
    await books.run('2026-01');
    const erase = () => service.admin.create(`tenants/${stay.tenants[0].id}/erase`);
    const left = jest.spyOn(moneyTextErasureRule, 'onErase').mockResolvedValue();
    await erase().finally(() => left.mockRestore());
    expect((await textsOfLines(service.admin)).at(-1)).toBe(text);

    await erase();
    expect((await textsOfLines(service.admin)).at(-1)).toBe(
      `FAST [erased] [erased] [erased] ${stay.payment_reference}`,
    );
    expect(await textAt(service.admin, `bank-lines/${line.id}/history`)).not.toMatch(/SITI/);
  });

  it('leaves the lines known to a later import, and the tables true to the log', async () => {
    for (const account of ['Old', 'New']) expect((await importRows(account)).imported).toBe(0);
    expect((await service.verify()).differences).toEqual([]);
  });
});

it("masks a bill's description where a line is suggested for it, and a download's name", async () => {
  const property = { id: tenancy.property_id };
  const [{ id: payee_id }] = await service.admin.list('landlords');
  const bill = { property_id: property.id, payee_id, category: 'repair', date, amount: 250 };
  await service.admin.create('bills', { ...bill, description: 'Repay to 0012345678' });
  statements.Out = [`${date},TO OWNER,-250`];
  const [line] = (await importRows('Out')).lines;
  const { id } = await readyDocument(service.admin, linkedTo(property), 'TA_S7654321F.pdf');

  const seenBy = async (client) => [
    (await client.read(`bank-lines/${line.id}`)).suggestions[0].place.split(', ').at(-1),
    (await client.download(`documents/${id}/content`)).headers.get('Content-Disposition'),
  ];
  expect(await seenBy(viewer)).toEqual(['Repay to ******5678', expect.stringMatching(/_\*+321F/)]);
  expect((await seenBy(service.admin)).join()).toMatch(/0012345678.*S7654321F/);
});

it('erases a name or a number that a waiting line spells its own way, and suggests no namesake', async () => {
  const person = { contact_first_name: 'Siobhán', contact_last_name: "O'Quigley" };
  const numbers = { contact_id_number: 'S5551234B', banking_account_number: '0055512348' };
  const stay = await books.letRoom({
    end_date: '2026-01-31',
    tenants: [{ ...person, ...numbers }],
  });
  statements.Waiting = ['OTHR O QUIGLEY SIOBHAN', 'TRF 005.551234.8', 'S 5551234 B'].map(
    (text) => `${date},${text},7`,
  );
  const waiting = (await importRows('Waiting')).lines;
  await service.admin.create(`tenants/${stay.tenants[0].id}/erase`);
  const after = await Promise.all(waiting.map(({ id }) => service.admin.read(`bank-lines/${id}`)));

  expect(column(after, 'description')).toEqual(['OTHR [erased]', 'TRF [erased]', '[erased]']);
  expect([waiting[0].suggestions.length, after[0].suggestions.length]).toEqual([1, 0]);
});
