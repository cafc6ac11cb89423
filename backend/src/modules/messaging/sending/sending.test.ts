import { booksOf, column } from '../../../../test/books.js';
import { aTenancy, homeWithRooms, inDays, termsFor } from '../../../../test/examples.js';
import { allSent, useServiceWithMail } from '../../../../test/mail.js';
import { linkIn, MAIL_FROM, tokenIn } from '../../../../test/mail-server.js';
import { textOf } from '../../../../test/pdf.js';
import { aResident, charge, enterPortal, moveIn, pay } from '../../../../test/portal.js';
import { JobRunner } from '../../../platform/jobs/job-runner.js';

const { service, mail, inboxOf, send, messagesAbout } = useServiceWithMail();
const books = booksOf(service);

async function whileNothingIsSent(steps) {
  await service.app.get(JobRunner).stop();
  await steps().finally(service.restart);
}

describe("a month's invoices", () => {
  const month = '2026-01';
  const [main, partner] = [aResident('Mei Ling', 'Tan'), aResident('Arjun', 'Nair')];
  let invoices;

  beforeAll(async () => {
    await books.letRoom({ tenants: [main, partner] });
    await books.letRoom({ tenants: [aResident('Cian', 'Walsh', { personal_email: null })] });
    await books.letRoom({ tenants: [aResident()] });
    await books.run(month);
    invoices = await service.admin.list('invoices', { filter: { month } });
    await books.undo('invoices', invoices[2]);
  });

  it('are previewed with who gets what and who does not, which sends nothing', async () => {
    const plan = await service.admin.create('messages/preview', { kind: 'invoice', month });

    expect(plan.recipients).toMatchObject([
      { name: 'Mei Ling Tan', address: main.personal_email, amount: 1200 },
    ]);
    expect(plan.skipped).toMatchObject([
      { name: 'Cian Walsh', reason: 'No email address' },
      { entity_id: invoices[2].id, reason: 'The invoice is void' },
    ]);
    expect(await service.admin.list('messages')).toEqual([]);
  });

  it('go to the main tenant once, though three people send them at the same moment', async () => {
    const answers = await Promise.all(
      [1, 2, 3].map(() => service.admin.create('invoices/send', { month })),
    );
    expect(column(answers, 'queued').sort()).toEqual([0, 0, 1]);
    expect(answers.find(({ queued }) => queued === 1).skipped).toEqual([
      { invoice_id: invoices[1].id, reason: 'No email address' },
      { invoice_id: invoices[2].id, reason: 'The invoice is void' },
    ]);

    await allSent(service);
    expect(column(mail.received, 'recipients')).toEqual([[main.personal_email]]);
    const { skipped } = await service.admin.create('invoices/send', { month });
    expect(skipped[0].reason).toMatch(/^Already sent on \d\d \w+ 20\d\d$/);
  });

  it('carry the figures, the PDF and a link that is stored nowhere', async () => {
    const [email] = mail.received;
    const { invoice_number, tenancy } = invoices[0];
    expect(email.from.value).toEqual([{ name: 'Example Co-Living', address: MAIL_FROM }]);
    expect(email.subject).toBe(
      `Invoice ${invoice_number} for ${tenancy.room.room_number}, Marina Court`,
    );
    expect(email.text).toContain(
      `To pay: $1,200.00\nDue date: 01 Jan 2026\nPayNow to: 202699999E\nPayment reference: ${tenancy.payment_reference}`,
    );
    expect(email.attachments).toMatchObject([
      { filename: `${invoice_number}.pdf`, contentType: 'application/pdf' },
    ]);
    expect((await textOf(email.attachments[0].content))[0]).toContain('Outstanding $1,200.00');

    expect(linkIn(email)).toMatch(/^https:\/\/rooms\.example\.com\/portal#[\w-]{56}$/);
    expect(email.html).toContain(`href="${linkIn(email)}"`);
    const [message] = await messagesAbout(invoices[0]);
    expect(message).toMatchObject({
      status: 'sent',
      address: main.personal_email,
      sent_at: expect.any(String),
    });
    expect(email.messageId).toBe(`<${message.id}@rooms.example.com>`);
    expect(JSON.stringify(message)).not.toContain(tokenIn(email));

    const portal = await enterPortal(service, tokenIn(email));
    expect(await portal.read('portal/account')).toMatchObject({
      tenant_name: 'Mei Ling Tan',
      balance: 1200,
    });
  });

  it('go again on request, and a repeat of that request sends no third', async () => {
    const again = () =>
      service.admin.post('invoices/send', { month, again: true }, { 'Idempotency-Key': 'again' });
    const first = await again();
    await allSent(service);

    expect((await again()).body).toEqual(first.body);
    expect(first.body.queued).toBe(1);
    expect(await inboxOf(main.personal_email)).toHaveLength(2);
  });

  it.each([
    [{}, 'Month is required'],
    [{ month: '2026-13' }, 'Month must be a month from 1900 to 2199, written YYYY-MM'],
    [{ invoice_ids: ['00000000-0000-7000-8000-000000000009'] }, 'Invoice not found'],
  ])('are not sent for %j', async (body, message) => {
    expect(await service.admin.post('invoices/send', body)).toMatchObject({
      status: 400,
      body: { message },
    });
  });

  it('are not for the role operations to send, by either route', async () => {
    const operations = await service.signInAs('operations');
    for (const route of ['send', 'preview']) {
      expect((await operations.post(`messages/${route}`, { kind: 'invoice', month })).status).toBe(
        403,
      );
    }
  });
});

it('says what is true when it leaves, and not when it was queued', async () => {
  const { tenancy, tenant } = await moveIn(service);
  const [paid, voided] = [await charge(service, tenancy, 100), await charge(service, tenancy, 50)];

  await whileNothingIsSent(async () => {
    await send('invoice', [paid, voided]);
    await pay(service, tenancy, 130);
    await books.undo('invoices', voided);
    await service.admin.correct(`tenants/${tenant.id}`, {
      personal_email: 'corrected@example.com',
    });
  });

  const [email, another] = await inboxOf('corrected@example.com');
  expect(another).toBeUndefined();
  expect(email.text).toContain(
    'Invoice total: $100.00\nTo pay: Nothing\nCredit on your account: $30.00',
  );
  expect(email.text).not.toContain('PayNow');
  expect(await messagesAbout(paid)).toMatchObject([
    { address: 'corrected@example.com', body: expect.stringContaining('To pay: Nothing') },
  ]);
  expect(await messagesAbout(voided)).toMatchObject([
    { status: 'cancelled', reason: 'The invoice is void' },
  ]);
});

it("does not send a replaced tenant's invoice to the one who came after", async () => {
  const { tenancy } = await moveIn(service);
  const invoice = await charge(service, tenancy, 100);
  await service.admin.correct(`tenancies/${tenancy.id}`, {
    tenants: [aResident('Next', 'Tenant')],
  });

  expect((await send('invoice', [invoice])).skipped).toMatchObject([
    { reason: 'It was issued to somebody who is no longer on the tenancy' },
  ]);
});

it('sends a receipt and a statement with their PDFs', async () => {
  const { tenancy, email } = await moveIn(service);
  await charge(service, tenancy, 100);
  await send('receipt', [await pay(service, tenancy, 60)]);
  await allSent(service);
  await send('statement', [tenancy]);

  const [receipt, statement] = await inboxOf(email);
  expect(receipt.text).toMatch(/Received: \$60\.00\n.*\nOwed on your whole account: \$40\.00/);
  expect((await textOf(receipt.attachments[0].content))[0]).toContain('Received $60.00');
  expect(statement.text).toContain('Owed on your whole account: $40.00');
  expect((await textOf(statement.attachments[0].content))[0]).toContain('Balance owed $40.00');
});

it('gives each payee of a batch their own remittance advice, once it is approved', async () => {
  const { property } = await homeWithRooms(service.admin, []);
  const bill_ids = [];
  for (const [name, amount] of [
    ['Cool', 81.5],
    ['Pipe', 40],
  ]) {
    const payee = await service.admin.create('vendors', {
      ...{ contact_first_name: name, personal_email: `${name.toLowerCase()}@example.com` },
      ...{ banking_bank_name: 'UOB', banking_account_number: '012-345-678-9' },
    });
    const bill = {
      property_id: property.id,
      payee_id: payee.id,
      category: 'service',
      date: inDays(0),
      amount,
    };
    bill_ids.push((await service.admin.create('bills', bill)).id);
  }
  const batch = await service.admin.create('payment-batches', { bill_ids, date: inDays(1) });
  expect((await send('remittance_advice', [batch])).skipped).toMatchObject([
    { reason: 'The batch is not approved' },
  ]);

  await service.admin.create(`payment-batches/${batch.id}/approve`);
  expect((await send('remittance_advice', [batch])).queued).toBe(2);

  const [email] = await inboxOf('pipe@example.com');
  const advice = String(await textOf(email.attachments[0].content));
  expect(email.text).toContain('Amount: $40.00\nTo be paid on');
  expect([advice.includes('$40.00'), advice.includes('81.50'), linkIn(email)]).toEqual([
    true,
    false,
    undefined,
  ]);

  const advices = (caller) => caller.list('messages', { filter: { kind: 'remittance_advice' } });
  expect(await advices(service.admin)).toHaveLength(2);
  expect(await advices(await service.signInAs('operations'))).toEqual([]);
});

it('leaves out the paid invoices on request', async () => {
  const { tenancy } = await moveIn(service);
  const [paid, unpaid] = [
    await charge(service, tenancy, 100, -5),
    await charge(service, tenancy, 70),
  ];
  await pay(service, tenancy, 169.99);

  expect(await send('invoice', [paid, unpaid], { unpaid_only: true })).toMatchObject({
    queued: 1,
    skipped: [{ entity_id: paid.id, reason: 'Nothing is left to pay' }],
  });
  expect((await send('invoice', [paid])).queued).toBe(1);
  await allSent(service);
});

describe('a notice', () => {
  const notice = {
    subject: 'No water',
    body: 'From 9 to 11.\n\nSorry & <b>thanks</b> {{ operator.name }} {{ nobody }}',
  };
  const [first, second, left] = [aResident('First'), aResident('Second'), aResident('Left')];
  let property;

  beforeAll(async () => {
    const home = await homeWithRooms(service.admin, ['MBR', 'CMR', 'CMR']);
    property = home.property;
    const tenants = [first, second, { ...left, relationship_end_date: inDays(-1) }];
    await service.admin.create('tenancies', aTenancy(home.rooms[0], { tenants }));
    await moveIn(service, termsFor(-100, -1), home.rooms[1]);
    await moveIn(service, termsFor(1, 100), home.rooms[2]);
    await moveIn(service);
  });

  it('goes to everybody who lives there now, each in an email of their own', async () => {
    const before = mail.received.length;
    expect(await send('notice', [property], notice)).toMatchObject({ queued: 2, skipped: [] });
    await allSent(service);

    expect(column(mail.received.slice(before), 'recipients').sort()).toEqual([
      [first.personal_email],
      [second.personal_email],
    ]);
    const [email] = mail.to(first.personal_email);
    expect(email.raw).not.toContain(second.personal_email);
    expect(email.text).toContain('Hi First Muñoz,\n\nFrom 9 to 11.\n\nSorry & <b>thanks</b>');
    expect(email.html).toContain(
      'Sorry &amp; &lt;b&gt;thanks&lt;/b&gt; Example Co-Living {{ nobody }}',
    );
  });

  it('is not sent twice in a day, though a correction or a shorter one is', async () => {
    const queuedBy = async (changes) =>
      (await send('notice', [property], { ...notice, ...changes })).queued;

    expect(await queuedBy({})).toBe(0);
    expect(await queuedBy({ subject: 'No water on Friday' })).toBe(2);
    expect(await queuedBy({ body: 'From 9 to 1' })).toBe(2);
    await allSent(service);
  });

  it('needs a subject and a text', async () => {
    const { body } = await service.admin.post('messages/send', {
      kind: 'notice',
      ids: [property.id],
    });
    expect(body.errors).toEqual({ subject: 'Subject is required', body: 'Text is required' });
  });
});

it('keeps a name as text in the subject, the address and the HTML', async () => {
  const name = '"陈" <a href=x>, evil@example.com; $& {{ place }}';
  const { tenancy, email: address } = await moveIn(service, {
    tenants: [aResident(name, 'Tan\r\nBcc: evil@example.com')],
  });
  const wording = await service.admin.create('message-wordings', {
    kind: 'statement',
    subject: 'For {{recipient.name}}',
    body: 'Dear {{ recipient.name }}',
  });
  await send('statement', [tenancy]);

  const [email] = await inboxOf(address);
  const whole = `${name} Tan Bcc: evil@example.com`;
  expect(email).toMatchObject({
    recipients: [address],
    subject: `For ${whole}`,
    to: { value: [{ name: whole, address }] },
  });
  expect(email.headers.has('bcc')).toBe(false);
  expect(email.html).toContain(
    'Dear &quot;陈&quot; &lt;a href=x&gt;, evil@example.com; $&amp; {{ place }}',
  );
  await service.admin.remove(`message-wordings/${wording.id}`);
});

describe('the wording', () => {
  it.each([
    [{ subject: '{{ tenant.nric }}' }, { subject: 'This message has no field {{ tenant.nric }}' }],
    [{ subject: '{{ constructor }}' }, { subject: 'This message has no field {{ constructor }}' }],
    [{ body: '{{ notice.text }} {{ recipient.name }' }, { body: 'A field needs both {{ and }}' }],
    [{ body: 'Hello' }, { body: 'This message needs the field {{ notice.text }}' }],
  ])('is refused with %j', async (changes, errors) => {
    const wording = { kind: 'notice', subject: 'News', body: '{{ notice.text }}', ...changes };
    expect(await service.admin.post('message-wordings', wording)).toMatchObject({
      status: 400,
      body: { errors },
    });
  });

  it('is one for each kind, and every standard one is valid', async () => {
    for (const { kind, subject, body } of await service.admin.read('message-kinds')) {
      const own = await service.admin.create('message-wordings', { kind, subject, body });
      expect((await service.admin.post('message-wordings', { kind, subject, body })).status).toBe(
        409,
      );
      await service.admin.remove(`message-wordings/${own.id}`);
    }
  });
});

describe('WhatsApp', () => {
  it('is recorded as opened, without its link, and does not stand for the email', async () => {
    const { tenancy } = await moveIn(service);
    const invoice = await charge(service, tenancy, 100);
    const message = { kind: 'invoice', entity_id: invoice.id };
    const draft = await service.admin.create('messages/draft', message);
    expect(draft).toMatchObject({
      address: '+6580000013',
      warning: null,
      text: expect.stringContaining('To pay: $100.00'),
    });

    const opened = await service.admin.create('messages/opened', {
      ...message,
      text: `Morning! ${draft.text}`,
    });
    expect(opened).toMatchObject({
      status: 'opened',
      channel: 'whatsapp',
      subject: `Invoice · ${invoice.invoice_number}`,
      sent_at: null,
      available_actions: [],
    });
    expect(opened.body).toBe(`Morning! ${draft.text.replace(`#${tokenIn(draft)}`, '')}`);
    await enterPortal(service, tokenIn(draft));

    const preview = (channel) =>
      service.admin.create('messages/preview', { kind: 'invoice', ids: [invoice.id], channel });
    expect((await preview('whatsapp')).skipped).toMatchObject([{ is_repeat: true }]);
    expect((await preview('email')).recipients).toHaveLength(1);
  });
});

it('takes the messages of an erased tenant along, and their name out of those to others', async () => {
  const { property, rooms } = await homeWithRooms(service.admin, ['CMR', 'CMR']);
  const leaver = await moveIn(
    service,
    { ...termsFor(-100, -1), tenants: [aResident('Zelda', 'Quill')] },
    rooms[0],
  );
  const flatmate = await moveIn(service, {}, rooms[1]);
  await send('statement', [leaver.tenancy]);
  await send('notice', [property], { subject: 'Parcels', body: 'Zelda Quill has left a box.' });
  const [statement] = await inboxOf(leaver.email);
  const portal = await enterPortal(service, tokenIn(statement));

  await whileNothingIsSent(async () => {
    await send('statement', [leaver.tenancy], { again: true });
    expect((await service.admin.read(`tenants/${leaver.tenant.id}/erasure-preview`)).goes).toEqual([
      'The address and text of 2 messages to them',
      'Their name and numbers in 1 message to others',
    ]);
    await service.admin.create(`tenants/${leaver.tenant.id}/erase`);
    expect((await portal.get('portal/account')).status).toBe(401);
  });

  expect(await inboxOf(leaver.email)).toHaveLength(1);
  const own = await messagesAbout(leaver.tenancy);
  expect(own).toMatchObject(
    ['sent', 'cancelled'].map((status) => ({ status, erased: true, address: null, body: null })),
  );
  const [notice] = await messagesAbout(property);
  expect(notice).toMatchObject({
    recipient_id: flatmate.tenant.id,
    body: expect.stringContaining('[erased] has left a box.'),
  });

  const histories = await Promise.all(
    [...own, notice].map(({ id }) => service.admin.read(`messages/${id}/history`)),
  );
  const tables = await service.db.selectFrom('messages').selectAll().execute();
  expect(JSON.stringify([histories, tables])).not.toMatch(new RegExp(`zelda|${leaver.email}`, 'i'));
  expect((await service.verify()).differences).toEqual([]);
});
