import { sql } from 'kysely';
import { DeliveryJob } from '../../src/modules/messaging/delivery/job.js';
import { LEASE_MS } from '../../src/modules/messaging/delivery/outbox.js';
import { column } from '../books.js';
import { eventually } from '../eventstore/eventually.js';
import { launchBeside } from '../faults/cluster/product-process.js';
import { allSent, mailSettings, PUBLIC_URL } from '../mail.js';
import { MAIL_FROM, startMailServer } from '../mail-server.js';
import { charge, moveIn } from '../portal.js';
import { newInstallation, startService } from '../service.js';

const cleanUps = [];
let mail;
let service;

beforeAll(async () => {
  mail = await startMailServer();
  const { settings, remove } = await newInstallation({
    ...mailSettings(mail.url),
    eventStoreUrl: undefined,
    runsJobs: false,
  });
  service = await startService(settings);
  cleanUps.push(mail.stop, remove, service.stop);
});

afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

async function launchWorker(name) {
  const worker = launchBeside(service.settings, name, 'worker', {
    SMTP_URL: mail.url,
    MAIL_FROM,
    PUBLIC_URL,
  });
  cleanUps.push(() => worker.remove());
  await worker.ready;
  return worker;
}

it('loses no email when a worker is killed in mid-send, and repeats only the one that was accepted', async () => {
  const { tenancy, email } = await moveIn(service);
  const invoices = [];
  while (invoices.length < 12) invoices.push(await charge(service, tenancy, 100));

  // Of its three connections, one is held after the server has kept the email, and two before.
  const held = { before: [], after: [] };
  const hold = (among, { messageId }) => new Promise(() => among.push(messageId));
  let arrivals = 0;
  mail.on.data = (message) => (++arrivals > 5 ? hold(held.before, message) : undefined);
  mail.on.kept = (message) => (mail.received.length === 5 ? hold(held.after, message) : undefined);

  const first = await launchWorker('first');
  await service.admin.create('invoices/send', { invoice_ids: column(invoices, 'id') });
  await eventually(() => expect([held.before.length, held.after.length]).toEqual([2, 1]));
  expect(await service.admin.list('messages', { filter: { status: 'sent' } })).toHaveLength(4);

  // While the first worker lives it renews its leases, so another takes only the rest.
  mail.behave();
  const stop = new AbortController();
  const beside = service.app.get(DeliveryJob).run(stop.signal);
  const isRenewed = sql<boolean>`attempts = 1 and now() > first_tried_at + ${LEASE_MS + 2000} * interval '1 ms'`;
  const leases = service.db.selectFrom('delivery_attempts').select(isRenewed.as('isRenewed'));
  await eventually(async () =>
    expect(column(await leases.execute(), 'isRenewed')).toEqual([true, true, true]),
  );
  expect(await service.admin.list('messages', { filter: { status: 'sent' } })).toHaveLength(9);
  stop.abort();
  await beside;

  await first.kill();
  const second = await launchWorker('second');
  await allSent(service);

  const messages = await service.admin.list('messages');
  expect(column(messages, 'status')).toEqual(Array(12).fill('sent'));
  const expected = messages.map(({ id }) => `<${id}@rooms.example.com>`);
  expect(column(mail.to(email), 'messageId').sort()).toEqual([...expected, ...held.after].sort());
  expect([...first.crashes, ...second.crashes]).toEqual([]);
}, 90_000);
