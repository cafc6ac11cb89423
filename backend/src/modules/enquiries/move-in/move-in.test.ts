import { formatDay } from '#common/calendar';
import { booksOf } from '../../../../test/books.js';
import { readyDocument } from '../../../../test/documents.js';
import { aTenant, inDays, termsFor } from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);

const YEAR = { start_date: '2098-03-01', end_date: '2099-02-28', monthly_rent: 1450 };

const checklistOf = ({ id }) => service.admin.read(`tenancies/${id}/move-in`);
const stepOf = async (tenancy, name) =>
  (await checklistOf(tenancy)).steps.find(({ step }) => step === name);
const send = (action, { id }, step, client = service.admin) =>
  client.post(`tenancies/${id}/move-in/${action}`, { step });

async function letTo(...people) {
  const tenants = [];
  for (const person of people) tenants.push(await service.admin.create('tenants', aTenant(person)));
  const tenancy = await books.letRoom({
    ...termsFor(5, 300),
    tenants: tenants.map(({ id }) => ({ tenant_id: id })),
  });
  return { tenancy, tenants };
}

const upload = (document_type, entity_type, { id }, fields = {}) =>
  readyDocument(service.admin, { document_type, entity_type, entity_id: id, ...fields });

it('is screened once every tenant is approved, and leads to the first who is not', async () => {
  const { tenancy, tenants } = await letTo(
    { approved_date: inDays(-1) },
    { rejection_reason: 'No payslip' },
  );
  expect(await stepOf(tenancy, 'screened')).toMatchObject({
    status: 'open',
    record_id: tenants[1].id,
    detail: `The screening of ${tenants[1].name} was a rejection`,
  });

  await service.admin.correct(`tenants/${tenants[1].id}`, { approved_by: 'Devi' });
  expect(await stepOf(tenancy, 'screened')).toMatchObject({ status: 'done', ticked_at: null });
});

it.each([
  ['an NRIC', { contact_id_type: 'NRIC', personal_nationality: 'Malaysian' }, 'not_needed'],
  [
    'a Singaporean with a passport',
    { contact_id_type: 'Passport', personal_nationality: 'Singaporean' },
    'not_needed',
  ],
  ['a passport of no known country', { contact_id_type: 'Passport' }, 'open'],
  ['an unverified pass', { contact_id_type: 'FIN', visa_verified: false }, 'open'],
  [
    'a verified pass',
    { contact_id_type: 'FIN', visa_verified: true, visa_expiry_date: inDays(90) },
    'done',
  ],
  [
    'a pass that ends before the move-in',
    { contact_id_type: 'FIN', visa_verified: true, visa_expiry_date: inDays(4) },
    'open',
  ],
])('checks the pass of foreigners only: %s', async (_, person, status) => {
  const { tenancy } = await letTo({ contact_id_type: 'NRIC' }, person);
  expect(await stepOf(tenancy, 'pass_checked')).toMatchObject({ status });
});

it("is signed by the tenancy's own agreement, which starts the 14 days for stamp duty", async () => {
  const tenancy = await books.letRoom(YEAR);
  await upload('Tenant TA', 'room', tenancy.room, { signing_status: 'signed' });
  await upload('Tenant LOI', 'tenancy', tenancy, { signing_status: 'signed' });
  const agreement = await upload('Tenant TA', 'tenancy', tenancy, {
    signing_status: 'pending_signature',
  });
  expect(await stepOf(tenancy, 'signed')).toMatchObject({
    status: 'open',
    record_id: agreement.id,
  });
  expect(await checklistOf(tenancy)).toMatchObject({ stamp_duty: 69, stamp_duty_due: null });

  await service.admin.correct(`documents/${agreement.id}`, { signing_status: 'signed' });
  expect(await stepOf(tenancy, 'signed')).toMatchObject({ status: 'done' });
  expect(await stepOf(tenancy, 'stamp_duty')).toMatchObject({
    status: 'open',
    detail: expect.stringContaining(`$69.00 is due by ${formatDay(inDays(14))}`),
  });

  const certificate = await upload('Stamp Certificate', 'tenancy', tenancy);
  expect(await stepOf(tenancy, 'stamp_duty')).toMatchObject({ status: 'done' });
  await service.admin.remove(`documents/${certificate.id}`);
  expect(await stepOf(tenancy, 'stamp_duty')).toMatchObject({ status: 'open' });
});

it.each([
  [{ monthly_rent: 83 }, 0, 'not_needed'],
  [{ monthly_rent: 84 }, 4, 'open'],
  [{ end_date: null, rolling: true }, null, 'open'],
])('works out the stamp duty of %j', async (terms, stamp_duty, status) => {
  const tenancy = await books.letRoom({ ...YEAR, ...terms });
  expect(await checklistOf(tenancy)).toMatchObject({ stamp_duty });
  expect(await stepOf(tenancy, 'stamp_duty')).toMatchObject({ status });
});

it('has its first payment once that invoice is paid in full, by credit too', async () => {
  const month = inDays(0).slice(0, 7);
  const tenancy = await books.letRoom({
    start_date: `${month}-01`,
    end_date: inDays(300),
    monthly_rent: 1000,
    security_deposit: 1000,
  });
  const receive = (amount) => books.receive(tenancy, amount, { date: inDays(0) });
  await receive(1500);
  expect(await stepOf(tenancy, 'first_payment')).toMatchObject({ status: 'open', record_id: null });

  await service.admin.create('rent-runs', { month, tenancy_id: tenancy.id });
  expect(await stepOf(tenancy, 'first_payment')).toMatchObject({
    status: 'open',
    detail: expect.stringMatching(/^\$500\.00 of INV-\d+ is unpaid$/),
  });

  const receipt = await receive(500);
  expect(await stepOf(tenancy, 'first_payment')).toMatchObject({ status: 'done' });
  await books.undo('receipts', receipt);
  expect(await stepOf(tenancy, 'first_payment')).toMatchObject({ status: 'open' });
});

it('has its inspection once a move-in inspection is completed', async () => {
  const tenancy = await books.letRoom(termsFor(0, 300));
  const { id } = await service.admin.create('inspections', {
    tenancy_id: tenancy.id,
    kind: 'move_in',
  });
  expect(await stepOf(tenancy, 'inspection')).toMatchObject({ status: 'open', record_id: id });

  for (const item of await service.admin.list('inspection-items', {
    filter: { inspection_id: id },
  })) {
    await service.admin.create(`inspection-items/${item.id}/check`, { condition: 'good' });
  }
  await service.admin.create(`inspections/${id}/complete`);
  expect(await stepOf(tenancy, 'inspection')).toMatchObject({ status: 'done' });
});

it('keeps who ticked a step and when, and leaves the tenancy as it is', async () => {
  const { tenancy } = await letTo({ contact_id_type: 'NRIC' });
  const colleague = await service.signInAs('operations');
  await send('tick', tenancy, 'keys', colleague);
  await send('tick', tenancy, 'keys');
  expect(await stepOf(tenancy, 'keys')).toMatchObject({
    status: 'done',
    ticked_by: colleague.session.user.name,
    ticked_at: expect.any(String),
  });
  expect((await service.admin.read(`tenancies/${tenancy.id}`)).version).toBe(tenancy.version);

  for (const step of ['screened', 'signed', 'stamp_duty', 'first_payment', 'inspection']) {
    expect((await checklistOf(tenancy)).is_complete).toBe(false);
    await send('tick', tenancy, step);
  }
  expect(await checklistOf(tenancy)).toMatchObject({
    is_complete: true,
    stamp_duty_due: inDays(14),
  });

  expect((await send('untick', tenancy, 'keys')).body.is_complete).toBe(false);
  expect(await stepOf(tenancy, 'keys')).toMatchObject({ status: 'open', ticked_by: null });
});

it('refuses a tick of an unknown step, of one that the records decide, or of a cancelled tenancy', async () => {
  const { tenancy } = await letTo({ approved_date: inDays(0) });
  expect((await send('tick', tenancy, 'flowers')).status).toBe(400);
  expect((await send('untick', tenancy, 'screened')).status).toBe(409);

  await service.admin.create(`tenancies/${tenancy.id}/cancel`, { reason: 'Changed their mind' });
  expect((await send('tick', tenancy, 'keys')).status).toBe(409);
  expect((await checklistOf(tenancy)).is_current).toBe(false);
});

it('is current only for a new tenancy that is upcoming or has just begun', async () => {
  const [upcoming, recent, old] = [
    await books.letRoom(termsFor(60, 400)),
    await books.letRoom(termsFor(-30, 300)),
    await books.letRoom(termsFor(-31, 9)),
  ];
  const renewal = await books.act(old, 'renew', termsFor(10, 300));

  const checklists = await Promise.all([upcoming, recent, old, renewal].map(checklistOf));
  expect(checklists.map(({ is_current }) => is_current)).toEqual([true, true, false, false]);
});
