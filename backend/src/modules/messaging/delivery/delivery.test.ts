import path from 'node:path';
import { jest } from '@jest/globals';
import { column } from '../../../../test/books.js';
import { eventually } from '../../../../test/eventstore/eventually.js';
import { allSent, mailSettings, useServiceWithMail } from '../../../../test/mail.js';
import { smtpReply, startMailServer } from '../../../../test/mail-server.js';
import { charge, moveIn } from '../../../../test/portal.js';
import { newInstallation, startService } from '../../../../test/service.js';
import { backup, inspectBackup, rebuild, restore } from '../../../maintenance.js';
import { JobRunner } from '../../../platform/jobs/job-runner.js';
import { DeliveryJob } from './job.js';

const { service, mail, inboxOf, send, messagesAbout } = useServiceWithMail({
  query: '?socketTimeout=3000',
});

const never = () => new Promise(() => undefined);

/** Misbehaves the first so many times. */
function atFirst(times, misbehave) {
  let count = 0;
  return (given) => (count++ < times ? misbehave(given) : undefined);
}

async function newInvoices(count = 1) {
  const { tenancy, tenant, email } = await moveIn(service);
  const invoices = [];
  while (invoices.length < count) invoices.push(await charge(service, tenancy, 100));
  return { invoices, invoice: invoices[0], tenancy, tenant, email };
}

async function queueOne() {
  const made = await newInvoices();
  await send('invoice', made.invoices);
  return { ...made, message: async () => (await messagesAbout(made.invoice)).at(-1) };
}

describe('a permanent refusal', () => {
  const refuse = () => Promise.reject(smtpReply(550, 'No such user'));

  it('fails the message with its reason, and Retry uses the corrected address', async () => {
    const tried = [];
    mail.on.to = (address) => (tried.push(address), refuse());
    const { message, tenant, email } = await queueOne();
    await allSent(service);

    const failed = await message();
    expect(failed).toMatchObject({
      status: 'failed',
      sent_at: null,
      reason: 'The mail server refuses this address: 550 No such user',
    });
    expect(tried).toEqual([email]);
    expect((await service.admin.read('notifications')).items).toContainEqual(
      expect.objectContaining({
        kind: 'message_failed',
        message: `An email could not be sent. ${email}: ${failed.reason}`,
      }),
    );

    mail.behave();
    await service.admin.correct(`tenants/${tenant.id}`, { personal_email: 'right@example.com' });
    await service.admin.create(`messages/${failed.id}/retry`);
    expect(await inboxOf('right@example.com')).toHaveLength(1);
    expect(await message()).toMatchObject({ status: 'sent', reason: null });
    expect((await service.admin.post(`messages/${failed.id}/retry`)).status).toBe(409);
  });

  it('leaves the invoice to be sent, after which the failed message cannot go as well', async () => {
    mail.on.data = refuse;
    const { invoice } = await queueOne();
    await allSent(service);

    mail.behave();
    expect((await send('invoice', [invoice])).queued).toBe(1);
    await allSent(service);
    expect(column(await messagesAbout(invoice), 'status')).toEqual(['cancelled', 'sent']);
  });
});

it.each([
  ['defers the address', 'to', () => Promise.reject(smtpReply(451, 'Greylisted'))],
  ['defers the message', 'data', () => Promise.reject(smtpReply(452, 'Slow down'))],
  ['hangs', 'data', never],
  ['drops the connection', 'data', () => (mail.dropConnections(), never())],
])('keeps a message queued, and sends it once, when the server %s', async (_, step, misbehave) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const first = atFirst(1, misbehave);
  mail.on[step] = () => first() ?? released;
  const { message, email } = await queueOne();

  await eventually(async () => expect((await message()).last_error).toEqual(expect.any(String)));
  expect(await message()).toMatchObject({ status: 'queued', sent_at: null });
  release();
  expect(await inboxOf(email)).toHaveLength(1);
  expect(await message()).toMatchObject({ status: 'sent', last_error: null });
});

it("repeats with the same Message-ID when the server's acceptance is lost", async () => {
  mail.on.kept = atFirst(1, () => (mail.dropConnections(), never()));
  const { message, email } = await queueOne();

  const ids = column(await inboxOf(email), 'messageId');
  expect(ids).toEqual(Array(2).fill(`<${(await message()).id}@rooms.example.com>`));
});

it('gives up on a message that has been deferred for a day', async () => {
  mail.on.to = () => Promise.reject(smtpReply(452, 'Mailbox full'));
  const { message } = await queueOne();
  await eventually(async () => expect((await message()).last_error).toEqual(expect.any(String)));
  await service.db.updateTable('delivery_attempts').set({ first_tried_at: '2020-01-01' }).execute();

  await allSent(service);
  expect(await message()).toMatchObject({
    status: 'failed',
    reason: 'The mail server cannot take it now: 452 Mailbox full',
  });
});

it('pauses for a server that takes nothing, says why, and lets staff stop the batch', async () => {
  let tries = 0;
  mail.on.from = () => (tries++, Promise.reject(smtpReply(421, 'Closed')));
  const { invoices, email } = await newInvoices(30);
  const { batch_id } = await send('invoice', invoices);

  await eventually(async () =>
    expect(await service.admin.read('mail')).toMatchObject({
      problem: 'The mail server cannot take it now',
      batches: [{ id: batch_id, total: 30, queued: 30, sent: 0 }],
    }),
  );
  const operations = await service.signInAs('operations');
  expect((await operations.post(`mail/batches/${batch_id}/stop`)).status).toBe(403);
  expect(await service.admin.create(`mail/batches/${batch_id}/stop`)).toMatchObject({
    queued: 0,
    cancelled: 30,
  });
  expect(tries).toBeLessThan(30);
  expect(await inboxOf(email)).toEqual([]);
  await eventually(async () =>
    expect(
      await service.db
        .selectFrom('delivery_attempts')
        .selectAll()
        .where('last_error', 'is', null)
        .execute(),
    ).toEqual([]),
  );
});

it('keeps to the rate that is set, and puts a sign-in link before a batch', async () => {
  const { invoices, email } = await newInvoices(3);
  await send('invoice', invoices.splice(0, 1));
  await allSent(service);

  await service.admin.correct('settings', { emails_per_hour: 1 });
  await send('invoice', invoices);
  await service.anonymous.create('portal/link-requests', { email });
  expect(await service.admin.read('mail')).toMatchObject({ queued: 3, problem: null });

  const slotOf = async () =>
    Date.parse(
      (await service.db.selectFrom('mail_server').selectAll().executeTakeFirst()).last_slot_at,
    );
  const before = await slotOf();
  await service.admin.correct('settings', { emails_per_hour: 2400 });
  const subjects = column(await inboxOf(email), 'subject');
  expect(subjects.map((subject) => subject.split(' ')[0])).toEqual([
    'Invoice',
    'Your',
    'Invoice',
    'Invoice',
  ]);
  expect((await slotOf()) - before).toBeGreaterThanOrEqual(3 * 1500);
  await service.admin.correct('settings', { emails_per_hour: null });
});

it('sends nothing twice with a second worker, or after a rebuild', async () => {
  const { invoices, email } = await newInvoices(20);
  const second = await startService({ ...service.settings, runsJobs: false });
  const stop = new AbortController().signal;
  try {
    await send('invoice', invoices);
    await second.app.get(DeliveryJob).run(stop);
  } finally {
    await second.stop();
  }
  await allSent(service);

  await rebuild(service.settings);
  await service.restart();
  await service.app.get(DeliveryJob).run(stop);
  const ids = column(await inboxOf(email), 'messageId');
  expect([ids.length, new Set(ids).size]).toEqual([20, 20]);
});

it('does not send what was queued in a restored backup, until somebody says so', async () => {
  const archive = path.join(service.settings.dataDir, 'backup.tar.gz');
  await service.app.get(JobRunner).stop();
  const { invoice, email } = await queueOne();
  await backup(service.settings, archive);
  await service.restart();
  expect(await inboxOf(email)).toHaveLength(1);

  const { settings, remove } = await newInstallation(mailSettings(mail.url));
  await restore(settings, archive, await inspectBackup(archive));
  const restored = await startService(settings);
  try {
    await allSent(restored);
    const [message] = await restored.admin.list('messages', { filter: { invoice_id: invoice.id } });
    expect(message).toMatchObject({
      status: 'failed',
      reason: expect.stringContaining('may have been sent already'),
    });
    expect(mail.to(email)).toHaveLength(1);

    await restored.admin.create(`messages/${message.id}/retry`);
    await allSent(restored);
    expect(mail.to(email)).toHaveLength(2);
  } finally {
    await restored.stop();
    await remove();
  }
});

describe('Send a Test', () => {
  const original = {};
  beforeAll(() => Object.assign(original, service.settings));
  afterAll(() => Object.assign(service.settings, original));

  async function testWith(smtpUrl) {
    Object.assign(service.settings, mailSettings(smtpUrl));
    await service.restart();
    const { id } = await service.admin.create('mail/test', { to: 'owner@example.com' });
    await allSent(service);
    const { status, reason } = await service.admin.read(`messages/${id}`);
    return reason ?? status;
  }
  const withLogin = (password) =>
    mail.url.replace('//', `//rooms:${encodeURIComponent(password)}@`);

  it('signs in with the user and password of SMTP_URL', async () => {
    mail.on.auth = ({ password }) => password === 'p@ss/#1' || Promise.reject(smtpReply(535, 'No'));

    expect(await testWith(withLogin('wrong'))).toBe(
      'The mail server refuses the user or password in SMTP_URL: 535 No',
    );
    expect(await testWith(withLogin('p@ss/#1'))).toBe('sent');
    expect(mail.to('owner@example.com')).toHaveLength(1);
  });

  it('names MAIL_FROM when the sender is refused', async () => {
    mail.on.from = () => Promise.reject(smtpReply(553, 'Not yours'));
    expect(await testWith(mail.url)).toBe(
      'The mail server refuses the sender in MAIL_FROM: 553 Not yours',
    );
  });

  it('says that a server is not there, or cannot be trusted', async () => {
    // The server warns that its built-in certificate is no good, which is the point here.
    const warning = jest.spyOn(console, 'error').mockImplementation(() => undefined);
    const secure = await startMailServer({ secure: true });
    warning.mockRestore();
    const insecure = /^No secure connection could be made/;
    expect(await testWith(secure.url.replace('smtp:', 'smtps:'))).toMatch(insecure);
    expect(await testWith(mail.url.replace('smtp:', 'smtps:'))).toMatch(insecure);

    await secure.stop();
    expect(await testWith(secure.url)).toBe('The mail server in SMTP_URL cannot be reached');
  });

  it('says how to set email up where it is not, and the rest works', async () => {
    service.settings.mail = undefined;
    await service.restart();
    const { invoice, email } = await newInvoices();
    const refusal = {
      status: 409,
      body: {
        message: 'Email is not set up: start Roomledger with SMTP_URL, MAIL_FROM and PUBLIC_URL',
      },
    };

    expect(await service.admin.post('mail/test', {})).toMatchObject(refusal);
    expect(await service.admin.post('invoices/send', { invoice_ids: [invoice.id] })).toMatchObject(
      refusal,
    );
    expect((await service.anonymous.post('portal/link-requests', { email })).status).toBe(409);
    await service.admin.create('staff/invitations', {
      name: 'New',
      email: 'new@example.com',
      role: 'staff',
    });
    await service.admin.create('messages/opened', { kind: 'invoice', entity_id: invoice.id });
    expect(await service.admin.read('mail')).toMatchObject({ is_set_up: false, queued: 0 });
  });
});
