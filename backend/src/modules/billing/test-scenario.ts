import { named } from '../../../test/examples.js';

const MISTAKE = { reason: 'Entered by mistake' };

function letRoom(admin, room, person, terms = {}) {
  return admin.create('tenancies', {
    room_id: room.id,
    tenants: [person],
    start_date: '2026-01-15',
    end_date: '2026-07-14',
    monthly_rent: 1200,
    security_deposit: 1200,
    ...terms,
  });
}

function charge(admin, tenancy, description, amount) {
  return admin.create('invoices', {
    tenancy_id: tenancy.id,
    date: '2026-03-02',
    due_date: '2026-03-09',
    lines: [{ description, amount }],
  });
}

async function collectRent(admin, tenancy) {
  const receive = (date, amount) =>
    admin.create('receipts', { tenancy_id: tenancy.id, date, amount, reference: 'PN 0001' });

  await admin.create(`tenancies/${tenancy.id}/opening-balance`, { amount: -75.25 });
  await admin.create('rent-runs', { month: '2026-03' });
  const bounced = await receive('2026-01-04', 1450.1);
  await admin.create(`receipts/${bounced.id}/void`, { reason: 'Returned by the bank' });
  const receipt = await receive('2026-02-04', 2000);

  const keys = await charge(admin, tenancy, 'New keys', 60);
  await admin.create(`invoices/${keys.id}/credit`, { amount: 10.5, reason: 'One was found' });
  await admin.create(`receipts/${receipt.id}/allocate`, {
    allocations: [{ invoice_id: keys.id, amount: 49.5 }],
  });
  await admin.create(`invoices/${(await charge(admin, tenancy, 'Parking', 90)).id}/void`, MISTAKE);

  await admin.create(`tenancies/${tenancy.id}/change-deposit`, {
    security_deposit: 1600,
    reason: 'For the cat',
  });
  await admin.create(`tenancies/${tenancy.id}/renew`, {
    end_date: '2027-06-14',
    monthly_rent: 1500,
  });
}

async function moveOut(admin, { id }) {
  await admin.create('receipts', { tenancy_id: id, date: '2026-01-15', amount: 3058.06 });
  await admin.create(`tenancies/${id}/notice`, {
    notice_date: '2026-02-10',
    move_out_date: '2026-03-15',
  });
  await admin.create(`tenancies/${id}/end`, { move_out_date: '2026-03-10' });

  const settle = (amount) =>
    admin.create(`tenancies/${id}/settle`, {
      date: '2026-03-12',
      deductions: [{ description: 'Cleaning', amount }],
    });
  await admin.create(`settlements/${(await settle(80)).id}/void`, MISTAKE);
  await settle(1500);

  const writeOff = () => admin.create(`tenancies/${id}/write-off`, { reason: 'Left the country' });
  await admin.create(`adjustments/${(await writeOff()).id}/void`, MISTAKE);
  await writeOff();
}

async function payBills(admin, property) {
  const vendor = await admin.create('vendors', { contact_first_name: 'Example Power' });
  const enter = (category, amount, more = {}) =>
    admin.create('bills', {
      property_id: property.id,
      date: '2026-03-03',
      category,
      amount,
      ...more,
    });

  const power = await enter('utilities', 341.8, {
    payee_id: vendor.id,
    description: 'Electricity and water',
    reference: 'EP-0226',
    period_start: '2026-02-01',
    period_end: '2026-02-28',
    due_date: '2026-03-17',
  });
  await admin.create(`bills/${power.id}/recharge`, { due_date: '2026-03-31' });

  const repair = await enter('repair', 180);
  await admin.create(`bills/${repair.id}/credit`, { amount: 30, reason: 'A part was returned' });
  const payment = { bill_id: repair.id, date: '2026-03-05', amount: 150, reference: 'CHQ 17' };
  await admin.create(`payments/${(await admin.create('payments', payment)).id}/void`, MISTAKE);
  await admin.create('payments', { ...payment, payment_method: 'Cheque' });
  return power;
}

export default async function billAndPay({ admin, records }) {
  const { property, rooms, tenancy } = records;
  const leaver = await letRoom(admin, rooms[1], named('Tom', 'Becker'));
  const mover = await letRoom(admin, rooms[2], named('Priya', 'Raman'), { monthly_rent: 1300 });
  await admin.create(`tenancies/${mover.id}/opening-balance`, { amount: 210, date: '2026-01-15' });

  await collectRent(admin, tenancy);
  records.utilityBill = await payBills(admin, property);
  await admin.create(`tenancies/${mover.id}/change-room`, {
    room_id: rooms[3].id,
    move_date: '2026-03-16',
    monthly_rent: 1700,
  });
  await moveOut(admin, leaver);
}

export const order = 40;
