import { sql } from 'kysely';
import { IMPORTABLE } from '#common/imports';
import { Lists } from '#platform/api';
import { REPORTS } from '../../src/modules/reports/monthly/index.js';
import { bankOf } from '../bank.js';
import { booksOf } from '../books.js';
import { listPath } from '../client.js';
import { processed, readyDocument } from '../documents.js';
import { aProperty, aRoom, aTenancy, homeWithRooms, inDays } from '../examples.js';
import { exportPath } from '../exports.js';
import { importFile } from '../imports.js';
import { aPng, formWith } from '../sample-files.js';
import { useService } from '../service.js';
import { everyAddress, textAt } from './addresses.js';

const service = useService();
const books = booksOf(service);

/** In the text of everything that is not the handyman's. */
const OTHERS = 'Zebrawood';
/** In every bank detail, in every bank line, and in what is attached to one. */
const BANK = 'Quillbank';
const ACCOUNT_NUMBER = '5544332211';
const BANK_DETAILS = {
  banking_bank_name: `${BANK} Ltd`,
  banking_account_number: ACCOUNT_NUMBER,
  banking_account_name: `${BANK} holder`,
};

const on = (entity_type, { id }) => ({ entity_type, entity_id: id });
const photoForm = (subject, document_title, document_type = 'Photo') =>
  formWith('photo.png', aPng(8, 8), { ...subject, document_type, document_title });

let admin, field, operations, past;
let property, tenancy, vendor, ticket, job, task, othersJob, othersTask, photos;

async function seedWork() {
  const [mine, theirs] = [field, operations].map(({ session }) => ({
    assignee_id: session.user.id,
  }));
  const at = { property_id: property.id };
  const leak = { ...at, tenancy_id: tenancy.id, description: OTHERS, may_enter: true };
  ticket = await admin.create('tickets', { ...leak, title: 'Aircon drips' });
  job = await admin.create('maintenance', {
    ...at,
    ...mine,
    title: 'Clear the drain',
    ticket_id: ticket.id,
    vendor_id: vendor.id,
    scheduled_date: inDays(0),
    checklist: [{ title: 'Flush' }],
  });
  const visit = { title: 'Drop off keys', due_date: inDays(0), ...on('vendor', vendor) };
  task = await admin.create('tasks', { ...visit, ...mine });
  othersJob = await admin.create('maintenance', { ...at, ...theirs, title: OTHERS });
  othersTask = await admin.create('tasks', { ...theirs, title: OTHERS });

  const photo = async (...form: Parameters<typeof photoForm>) =>
    processed(admin, await admin.create('documents', photoForm(...form)));
  photos = {
    ofTicket: await photo(on('ticket', ticket), 'The stain'),
    ofOthersJob: await photo(on('maintenance', othersJob), OTHERS),
    invoice: await photo(on('maintenance', job), OTHERS, 'Invoice'),
  };
  for (const subject of [on('ticket', ticket), on('maintenance', othersJob)]) {
    await admin.create('comments', { ...subject, text: OTHERS });
  }
}

async function seedBank() {
  const bank = bankOf(service);
  const { lines } = await bank.imported([['2026-01-05', `${BANK} transfer`, 1200]]);
  const line = on('bank-line', lines[0]);
  await admin.create(`bank-lines/${line.entity_id}/match`, { parts: [{ tenancy_id: tenancy.id }] });

  const query = await admin.create('tasks', { ...line, title: BANK, due_date: inDays(-1) });
  await admin.create('comments', { ...line, text: BANK });
  await admin.create('comments', { ...on('task', query), text: BANK });
  await readyDocument(admin, { ...line, document_type: 'Landlord TA', document_title: BANK });
}

beforeAll(async () => {
  admin = service.admin;
  field = await service.signInAs('field');
  operations = await service.signInAs('operations');

  const person = { contact_first_name: OTHERS, ...BANK_DETAILS };
  const lease = { start_date: '2026-01-01', end_date: '2099-12-31', monthly_rent: 4200 };
  const home = await homeWithRooms(admin, ['CMR'], { landlords: [person], lease });
  property = home.property;
  tenancy = await books.letRoom({ tenants: [person] }, home.room);
  vendor = await admin.create('vendors', person);
  past = vendor.system_created_at;
  await admin.correct(`vendors/${vendor.id}`, { banking_bank_name: `${BANK} Asia` });
  await books.run('2026-01');

  await seedWork();
  await seedBank();
}, 60_000);

/** Every GET route with every record, and every export, report, template and search. */
async function addressesToWalk(words) {
  const lists = service.app.get(Lists).names;
  return [
    ...(await everyAddress(service, past, 'admin')),
    ...lists.map((list) => exportPath(list)),
    ...Object.keys(REPORTS).map((name) => `reports/${name}?month=2026-01`),
    ...IMPORTABLE.map((name) => `imports/${name}/template`),
    ...words.map((word) => `search?q=${word}`),
    'agenda?owner=everybody',
  ];
}

async function revealing(client, addresses, secret) {
  const found = [];
  for (const address of addresses) {
    if (secret.test(await textAt(client, address))) found.push(address);
  }
  return found;
}

/** The lists in which a search for a word finds a row. */
async function listsFinding(client, q) {
  const found = [];
  for (const list of service.app.get(Lists).names) {
    const { status, body } = await client.get(listPath(list, { filter: { q } }));
    if (status === 200 && body.length > 0) found.push(list);
  }
  return found;
}

describe('field', () => {
  it('learns nothing of other records, at any address or by any search', async () => {
    const secret = new RegExp([OTHERS, BANK, tenancy.id, vendor.id].join('|'), 'i');
    const samples = ['maintenance', 'tasks', 'documents', 'comments', `search?q=${OTHERS}`];

    expect(await revealing(field, await addressesToWalk([OTHERS]), secret)).toEqual([]);
    expect(await listsFinding(field, OTHERS)).toEqual([]);
    expect(await revealing(admin, samples, secret)).toEqual(samples);
    expect(await listsFinding(field, 'drain')).toEqual(['maintenance']);
  }, 120_000);

  it('sees the job and its address, and can list by nothing else', async () => {
    const [seen, ...others] = await field.list('maintenance');

    expect(others).toEqual([]);
    expect(seen).toEqual(await field.read(`maintenance/${job.work_order_number}`));
    expect(seen).toMatchObject({
      title: 'Clear the drain',
      checklist: [{ title: 'Flush', done: false }],
      property: { property_name: property.property_name },
      room: { room_number: tenancy.room.room_number },
      available_actions: ['start', 'complete'],
    });
    expect(seen.ticket).toEqual({
      id: ticket.id,
      title: 'Aircon drips',
      priority: 'normal',
      may_enter: true,
    });
    expect(Object.keys(seen).filter((key) => /vendor|price|cost|service/.test(key))).toEqual([]);

    const byVendor = listPath('maintenance', { filter: { vendor_id: vendor.id } });
    const bySubject = listPath('tasks', { filter: { entity_id: vendor.id } });
    expect((await field.get(byVendor)).status).toBe(400);
    expect((await field.get(bySubject)).status).toBe(400);
    expect((await field.get(`maintenance/${job.id}?as_of=${past}`)).status).toBe(403);
  });

  it("cannot tell somebody else's job from a missing one", async () => {
    const answers = async (order, other) =>
      [
        await field.get(`maintenance/${order}`),
        await field.post(`maintenance/${order}/complete`),
        await field.post(`tasks/${other}/complete`),
      ].map(({ status, body }) => [status, body.message]);

    const missing = await answers('WO-9999', 'TSK-9999');
    expect(missing.map(([status]) => status)).toEqual([404, 404, 404]);
    expect(await answers(othersJob.id, othersTask.id)).toEqual(missing);
  });

  it('adds photos and comments to their own work, and to nothing else', async () => {
    const statuses = async (subject) => [
      (await field.post('documents', photoForm(subject, 'After'))).status,
      (await field.post('comments', { ...subject, text: 'Done' })).status,
    ];

    expect(await statuses(on('maintenance', job))).toEqual([201, 201]);
    expect(await statuses(on('task', task))).toEqual([201, 201]);
    expect(await statuses(on('maintenance', othersJob))).toEqual([400, 400]);
    expect(await statuses(on('ticket', ticket))).toEqual([400, 400]);
    expect(await statuses(on('document', photos.ofTicket))).toEqual([400, 400]);
    const invoice = photoForm(on('maintenance', job), 'Bill', 'Invoice');
    expect((await field.post('documents', invoice)).status).toBe(403);

    const titles = (await field.list('documents')).map((one) => one.document_title);
    expect(titles).toEqual(['The stain', 'After', 'After']);
    expect((await field.list('comments')).map(({ text }) => text)).toEqual(['Done', 'Done']);
    for (const part of ['content', 'thumbnail', 'link']) {
      const statusOf = async ({ id }) => (await field.download(`documents/${id}/${part}`)).status;
      expect(await Promise.all(Object.values(photos).map(statusOf))).toEqual([200, 404, 404]);
    }
  });

  it('ticks an item by the title that they see, in which a long number is masked', async () => {
    const checklist = [{ title: 'Fit part 1200457' }, { title: 'Fit part 1300457' }];
    const path = `maintenance/${job.id}`;
    await admin.correct(path, { checklist });

    for (const { title } of (await field.read(path)).checklist) {
      expect(title).toBe('Fit part ***0457');
      await field.create(`${path}/tick`, { title });
    }
    expect((await admin.read(path)).checklist).toEqual(
      checklist.map((item) => ({ ...item, done: true })),
    );
  });

  it('loses a job that is reassigned, with its links and the answers to repeated requests', async () => {
    const key = { 'Idempotency-Key': 'once' };
    const { url } = await field.read(`documents/${photos.ofTicket.id}/link`);
    const statuses = async () => [
      (await field.post(`maintenance/${job.id}/start`, {}, key)).status,
      (await field.post('comments', { ...on('maintenance', job), text: 'Here' }, key)).status,
      (await service.anonymous.download(url)).status,
    ];

    expect(await statuses()).toEqual([200, 201, 200]);
    await admin.correct(`maintenance/${job.id}`, { assignee_id: null });
    expect(await statuses()).toEqual([404, 404, 404]);
  });
});

describe('operations', () => {
  it('sees no bank detail and no bank line, at any address or by any search', async () => {
    const secret = new RegExp(`${BANK}|${ACCOUNT_NUMBER}|"bank-lines"|^.*account.number.*\r`, 'i');
    const samples = [
      ...['properties', 'bills', 'tasks', 'comments', 'documents', 'activity'],
      ...[`vendors/${vendor.id}/history`, `vendors/${vendor.id}?as_of=${past}`],
      ...[exportPath('landlords'), 'imports/landlords/template', `search?q=${BANK}`],
    ];
    // The activity lists only the latest commits.
    await admin.create('comments', {
      ...on('bank-line', (await admin.list('bank-lines'))[0]),
      text: BANK,
    });

    expect(await revealing(operations, await addressesToWalk([BANK]), secret)).toEqual([]);
    expect(await revealing(admin, samples, secret)).toEqual(samples);
    expect(await listsFinding(operations, BANK)).toEqual([]);
    expect(await listsFinding(operations, ACCOUNT_NUMBER)).toEqual([]);
    expect(await operations.read(`search?q=${ACCOUNT_NUMBER}`)).toEqual([]);
    expect(await listsFinding(admin, ACCOUNT_NUMBER)).toContain('vendors');
    expect(await listsFinding(operations, OTHERS)).toContain('vendors');
  }, 120_000);

  it('opens the occupancy report, and none about money', async () => {
    const open = [];
    for (const name of Object.keys(REPORTS)) {
      for (const part of ['', '/page', '/export']) {
        const { status } = await operations.download(`reports/${name}${part}?month=2026-01`);
        if (status !== 403) open.push(`${name}${part}`);
      }
    }
    expect(open).toEqual(['occupancy', 'occupancy/page', 'occupancy/export']);
  });

  it('edits a contact without touching its bank details, and cannot give any', async () => {
    const path = `vendors/${vendor.id}`;
    const stored = await admin.read(path);
    const [, bankEdit] = await operations.read(`${path}/history`);

    await operations.correct(path, { ...(await operations.read(path)), company_name: 'Cool Air' });
    const landlords = [{ contact_first_name: 'Siti', ...BANK_DETAILS }];
    const refused = [
      await operations.put(path, { banking_account_number: '111222333' }),
      await operations.post('properties', aProperty({ landlords })),
      await operations.post(`${path}/history/${bankEdit.id}/revert`),
      await importFile(operations, 'landlords?dry_run=true', [
        'contact_first_name,banking_bank_name',
        `${OTHERS},A guess`,
      ]),
    ];

    expect(bankEdit).toMatchObject({ changes: [], revertible: false });
    for (const { status, body } of refused) {
      expect([status, body.message]).toEqual([
        403,
        expect.stringContaining('cannot set or change'),
      ]);
      expect(JSON.stringify(body)).not.toContain(BANK);
    }
    expect(await admin.read(path)).toMatchObject({
      ...BANK_DETAILS,
      banking_bank_name: stored.banking_bank_name,
      company_name: 'Cool Air',
    });
  });

  it('is refused whatever would change the books, and so is its preview', async () => {
    const path = `tenancies/${tenancy.id}`;
    const paid = { security_deposit: 1200, deposit_paid_date: '2026-01-01' };
    const withDeposit = await books.letRoom(paid);
    const room = await admin.create('rooms', aRoom(property));
    await admin.correct(path, { monthly_rent: 1300 });
    const rentEdit = (await admin.read(`${path}/history`)).findLast((entry) => entry.revertible);
    const sheet = [
      'property_code,room_number,tenant_name,start_date,end_date,monthly_rent,security_deposit,deposit_paid_date',
      `${property.property_code},${room.room_number},Wei,2026-01-01,2026-12-31,900,900,2026-01-01`,
    ];
    const events = await service.eventCount();

    const answers = {
      rent: await operations.put(path, { monthly_rent: 1400 }),
      rentPreview: await operations.post(`${path}/rent-difference`, { monthly_rent: 1400 }),
      earlyEnd: await operations.put(path, { end_date: '2026-01-15' }),
      revert: await operations.post(`${path}/history/${rentEdit.id}/revert`),
      revertPreview: await operations.post(`${path}/history/${rentEdit.id}/revert/preview`),
      leaseRent: await operations.put(`property-leases/${property.lease.id}`, { monthly_rent: 1 }),
      cancel: await operations.post(`tenancies/${withDeposit.id}/cancel`, { reason: 'No show' }),
      deletion: await operations.delete(`tenancies/${withDeposit.id}`),
      deletionPreview: await operations.get(`tenancies/${withDeposit.id}/deletion-preview`),
      deposit: await operations.post('tenancies', aTenancy(room, paid)),
      importCheck: await importFile(operations, 'tenancies?dry_run=true', sheet),
      import: await importFile(operations, 'tenancies', sheet),
    };

    const reason = /would change the books \(.+\).* Ask a colleague with the role admin or staff/;
    for (const [name, { status, body }] of Object.entries(answers)) {
      expect([name, status, body.message]).toEqual([name, 403, expect.stringMatching(reason)]);
    }
    expect(await service.eventCount()).toBe(events);
  });

  it('lets, corrects, renews and gives notice where nothing is posted', async () => {
    const journal = () => service.db.selectFrom('journal').selectAll().execute();
    const room = await operations.create('rooms', aRoom(property));
    const paid = { security_deposit: 1200, deposit_paid_date: '2026-01-01' };
    const withDeposit = await books.letRoom(paid);
    const before = await journal();

    const { id } = await operations.create('tenancies', aTenancy(room, { security_deposit: 900 }));
    await operations.correct(`tenancies/${id}`, { monthly_rent: 1500 });
    await operations.create(`tenancies/${id}/notice`, { move_out_date: inDays(40) });
    await operations.remove(`tenancies/${id}`);
    for (const renewed of [tenancy, withDeposit]) {
      await operations.correct(`tenancies/${renewed.id}`, { minor_repair_cap: 150 });
      await operations.create(`tenancies/${renewed.id}/renew`, {
        end_date: '2027-12-31',
        monthly_rent: 1350,
      });
    }

    expect(await journal()).toEqual(before);
  });
});

describe('viewer', () => {
  it('gets masked numbers in the text of the daily work', async () => {
    const viewer = await service.signInAs('viewer');
    const text = 'Check S7654321F';
    const work = { property_id: property.id, title: text };
    const checklist = [{ title: text }];
    const waiting = await admin.create('tickets', { ...work, description: text });
    await admin.create(`tickets/${waiting.id}/wait`, { waiting_reason: text });
    await admin.create('tasks', { title: text, ...on('ticket', waiting) });
    const order = await admin.create('maintenance', {
      ...work,
      checklist,
      scheduled_date: inDays(0),
    });
    const rhythm = { every: 1, unit: 'month', first_date: inDays(0) };
    await admin.create('services', { ...work, ...rhythm, checklist });

    const addresses = [
      ...['tickets', 'maintenance', 'tasks', 'services'].flatMap((list) => [
        list,
        exportPath(list),
      ]),
      ...[`tickets/${waiting.id}/history`, `maintenance/${order.id}/history`],
      ...['agenda?owner=everybody', `calendar?from=${inDays(0)}&to=${inDays(0)}`],
      ...['activity', 'search?q=Check'],
    ];
    expect(await revealing(admin, addresses, /S7654321F/)).toEqual(addresses);
    expect(await revealing(viewer, addresses, /\*321F/)).toEqual(addresses);
    expect(await revealing(viewer, addresses, /7654321/)).toEqual([]);
  });

  it('finds no task about a hidden record in the reporting schema either', async () => {
    const hidden = await admin.create('tasks', {
      title: 'Review',
      ...on('staff', field.session.user),
    });
    const { rows } = await sql<{ id: string }>`select id from reporting.tasks`.execute(service.db);

    expect(rows).toContainEqual({ id: task.id });
    expect(rows).not.toContainEqual({ id: hidden.id });
  });
});
