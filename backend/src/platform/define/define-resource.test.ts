import { sql } from 'kysely';
import { homeWithRooms } from '../../../test/examples.js';
import { KEY_LOANS_TABLE, keyLoanRecord, keyLoans } from '../../../test/sample-record.js';
import { newInstallation, startService } from '../../../test/service.js';
import { AppModule, recordTypes } from '../../app-module.js';
import { postingDeletionRules } from '../../modules/billing/accounts/deletion.js';
import { DELETION_RULES } from '../eventing/deletion/deletion-rule.js';
import { RecordTypes } from '../records/record-types.js';

let installation, service, admin;

beforeAll(async () => {
  installation = await newInstallation();
  const without = await startService(installation.settings);
  await sql.raw(KEY_LOANS_TABLE).execute(without.db);
  await without.stop();

  const root = AppModule.with(installation.settings);
  const types = new RecordTypes([...recordTypes.all, keyLoanRecord]);
  service = await startService(installation.settings, {
    ...root,
    controllers: keyLoans.controllers,
    providers: [
      ...root.providers,
      ...keyLoans.providers,
      { provide: RecordTypes, useValue: types },
      { provide: DELETION_RULES, useValue: [...postingDeletionRules, ...keyLoans.deletionRules] },
    ],
  });
  admin = service.admin;
});

afterAll(async () => {
  const { differences } = await service.verify();
  await service.stop();
  await installation.remove();
  expect(differences).toEqual([]);
});

async function aLoan(purpose = 'Painting', vendorName = 'Ali') {
  const { property, room } = await homeWithRooms(admin);
  const vendor = await admin.create('vendors', { contact_first_name: vendorName });
  const body = { purpose, property_id: property.id, vendor_id: vendor.id, room_id: room.id };
  const loan = await admin.create('key-loans', { ...body, keys: [{ deposit: 350.5 }] });
  return { property, room, vendor, loan, path: `key-loans/${loan.id}` };
}

it('answers with the fields, a link for each reference, and the actions that are open', async () => {
  const { loan, vendor, property } = await aLoan();

  expect(loan).toMatchObject({
    key_loan_number: 'KL-0001',
    purpose: 'Painting',
    status: 'requested',
    fine: null,
    keys: [{ deposit: 350.5 }],
    property: { resource: 'properties', id: property.id, display_id: property.property_id },
    vendor: { resource: 'vendors', id: vendor.id, label: 'Ali' },
    witness: null,
    available_actions: ['hand-out', 'edit', 'delete'],
  });
  expect(await admin.read('key-loans/KL-0001')).toEqual(loan);
});

it('offers each role only the transitions that it may make, and refuses the others', async () => {
  const { path, loan } = await aLoan();
  const [staff, viewer] = [await service.signInAs('staff'), await service.signInAs('viewer')];
  const listed = async (client) =>
    (await client.list('key-loans', { filter: { id: loan.id } }))[0].available_actions;

  expect((await staff.create(`${path}/hand-out`)).available_actions).toEqual([
    'return',
    'edit',
    'delete',
  ]);
  expect(await listed(admin)).toEqual(['return', 'write-off', 'edit', 'delete']);
  expect(await listed(viewer)).toEqual([]);
  expect((await staff.post(`${path}/write-off`, { fine: 5 })).status).toBe(403);
  expect((await staff.post(`${path}/hand-out`)).status).toBe(409);
});

it('shows a transition in the history, where it cannot be reverted, and by as_of', async () => {
  const { path, loan } = await aLoan();
  await admin.create(`${path}/hand-out`);
  const lost = await admin.create(`${path}/write-off`, { fine: 12.5 });

  expect((await admin.read(`${path}/history`)).at(-1)).toMatchObject({
    summary: 'Key loan written off',
    revertible: false,
    changes: [
      { label: 'Status', before: 'on_loan', after: 'lost' },
      { label: 'Fine', before: null, after: 12.5 },
    ],
  });
  expect(await admin.read(`${path}?as_of=${loan.system_updated_at}`)).toEqual(loan);
  expect(lost.available_actions).toEqual([]);
  expect((await admin.delete(path)).body.message).toMatch(/^Cannot delete KL-\d+: it is lost$/);
  expect((await admin.get(`${path}/deletion-preview`)).status).toBe(409);
});

it('is filtered by its references and status, and found by what it links to', async () => {
  const { loan, vendor, path } = await aLoan('Aircon', 'Zulkifli');
  await admin.create(`${path}/hand-out`);
  const found = async (filter) => (await admin.list('key-loans', { filter })).map(({ id }) => id);

  expect(await found({ vendor_id: vendor.id, status: 'on_loan' })).toEqual([loan.id]);
  expect(await found({ vendor_id: vendor.id, status: 'requested' })).toEqual([]);
  expect(await found({ q: 'zulkifli aircon' })).toEqual([loan.id]);
});

it('is sorted by any field that is not masked', async () => {
  const sortedBy = (field) => admin.get(`key-loans?sort=["${field}","ASC"]`);
  await aLoan('a first one');

  expect((await sortedBy('purpose')).body[0].purpose).toBe('a first one');
  expect((await sortedBy('lock_code')).status).toBe(400);
});

it('holds the target of a required reference, and is not restored without it', async () => {
  const { path, vendor } = await aLoan();
  const name = `Ali (${vendor.contact_id})`;

  expect((await admin.delete(`vendors/${vendor.id}`)).body.message).toBe(
    `${name} has key loans, so it cannot be deleted. Mark the contact inactive instead`,
  );
  expect((await admin.remove(path)).available_actions).toEqual([]);
  await admin.remove(`vendors/${vendor.id}`);
  expect((await admin.post(`${path}/restore`)).body.message).toContain(`${name} is still deleted`);
});

it("holds a target that would go with another record's deletion", async () => {
  const [{ path }, other] = [await aLoan(), await homeWithRooms(admin)];
  await admin.correct(path, { room_id: other.room.id });

  expect((await admin.delete(`properties/${other.property.id}`)).body.message).toBe(
    `${other.room.room_number} (${other.room.room_id}) has key loans, so it cannot be deleted`,
  );
});

it('is deleted and restored with its parent, and then does not hold its room', async () => {
  const { path, property } = await aLoan();

  await admin.remove(`properties/${property.id}`);
  expect((await admin.get(path)).status).toBe(404);
  await admin.create(`properties/${property.id}/restore`);
  expect((await admin.get(path)).status).toBe(200);
});
