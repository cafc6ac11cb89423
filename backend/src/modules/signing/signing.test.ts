import { PDFDocument } from '@cantoo/pdf-lib';
import PdfKit from 'pdfkit';
import { buffer } from 'node:stream/consumers';
import { DAY_MS } from '#common/calendar';
import { checksumOf, FileStore } from '#platform/storage';
import { until } from '../../../test/documents.js';
import { homeWithRooms, termsFor } from '../../../test/examples.js';
import { PUBLIC_URL, useServiceWithMail } from '../../../test/mail.js';
import { pixelsOf, textOf } from '../../../test/pdf.js';
import { aResident, moveIn, portalOf } from '../../../test/portal.js';
import { atInstant } from '../../../test/releases/backups/clock.js';
import { aDocx, aPdf, formWith } from '../../../test/sample-files.js';
import {
  documentOn,
  fileFor,
  requestSignatures,
  sign,
  signedCopyOf,
} from '../../../test/signing.js';
import { ADMIN } from '../../../test/service.js';
import { JobRunner } from '../../platform/jobs/job-runner.js';
import { SignedCopyJob } from './requests/signed-copies.js';

const { service, inboxOf, messagesAbout } = useServiceWithMail({
  trustProxy: ['127.0.0.1'],
  // S3 refuses requests from a clock that is days ahead.
  s3: undefined,
});

const GUARANTOR = { name: 'Gil Guarantor', email: 'gil@example.com' };
const STROKES = [
  [10, 200, 300, 20, 590, 200],
  [300, 120],
];

let visitors = 0;
/** Each comes from an address of its own, so that dead links do not add up to the limit. */
const statusOfLink = async ({ token }) => {
  const headers = { 'X-Forwarded-For': `198.51.100.${++visitors}` };
  return (await service.anonymous.post('signing/view', { token }, headers)).status;
};
const read = ({ id }) => service.admin.read(`documents/${id}`);
const ask = ({ id }, body = {}) => service.admin.post(`documents/${id}/request-signatures`, body);
const edit = ({ id }, values) => service.admin.put(`documents/${id}`, values);
const inDays = (days, task) => atInstant(new Date(Date.now() + days * DAY_MS).toISOString(), task);

async function noticesAbout({ id }, client = service.admin) {
  const { items: all } = await client.read('notifications');
  return all.filter(({ record }) => record.id === id).map(({ message }) => message);
}

async function coupleAskedToSign(
  fields = {},
  terms = {},
  tenants = [aResident(), aResident('美玲', '陈')],
) {
  const { tenancy } = await moveIn(service, { tenants, ...terms });
  const document = await documentOn(service, 'tenancy', tenancy, fields);
  return { tenancy, document, signers: await requestSignatures(service, document) };
}

async function signedByCouple(...options: Parameters<typeof coupleAskedToSign>) {
  const asked = await coupleAskedToSign(...options);
  for (const signer of asked.signers) await sign(service, signer);
  return asked;
}

describe('a document that has fallen behind', () => {
  const changedTerms = async ({ id }) =>
    (await service.admin.read(`documents/${id}/signatures`)).changed_terms;
  const outForSignature = (terms) =>
    expect.stringContaining(`is out for signature, and does not have this change (${terms})`);

  it('names the terms that differ from when it was filed', async () => {
    const { tenancy } = await moveIn(service, { tenants: [aResident()], monthly_rent: 1200 });
    const document = await documentOn(service, 'tenancy', tenancy);
    const correct = (values) => service.admin.correct(`tenancies/${tenancy.id}`, values);

    expect((await correct({ monthly_rent: 1300 })).warnings ?? []).not.toContainEqual(
      outForSignature('monthly rent'),
    );
    expect(await changedTerms(document)).toEqual(['monthly rent']);
    await correct({ monthly_rent: 1200, deposit_paid_date: tenancy.start_date });
    expect(await changedTerms(document)).toEqual([]);
  });

  it('warns whoever changes the rent, a charge or a tenant while it is out for signature', async () => {
    const { tenancy, document } = await coupleAskedToSign();
    const { id, start_date, tenants } = tenancy;
    const parking = { description: 'Parking', amount: 80, frequency: 'monthly', start_date };
    const answers = [
      await service.admin.correct(`tenancies/${id}`, { monthly_rent: 1999 }),
      await service.admin.correct(`tenants/${tenants[0].id}`, { contact_last_name: 'Ruiz' }),
      await service.admin.create('charges', { ...parking, tenancy_id: id }),
    ];

    const terms = ['monthly rent', 'tenants', 'charges and discounts'];
    expect(answers.map(({ warnings }) => warnings)).toEqual(
      terms.map((term) => expect.arrayContaining([outForSignature(term)])),
    );
    expect(await changedTerms(document)).toEqual(terms);
  });

  it('does the same for a lease', async () => {
    const { property } = await homeWithRooms(service.admin);
    const [lease] = await service.admin.list('property-leases', {
      filter: { property_id: property.id },
    });
    const document = await documentOn(service, 'property-lease', lease, {
      document_type: 'Landlord TA',
    });
    await requestSignatures(service, document);

    const { warnings } = await service.admin.correct(`property-leases/${lease.id}`, {
      payment_day: 9,
    });
    expect(warnings).toContainEqual(outForSignature('payment day'));
    expect(await changedTerms(document)).toEqual(['payment day']);
  });
});

describe('signing', () => {
  it('follows each signature, and adds a certificate to the unchanged pages', async () => {
    const { document, signers } = await coupleAskedToSign({ document_title: 'Chase José' });
    const [first, second] = signers;
    expect(signers).toMatchObject([
      { name: 'José Muñoz', link: `${PUBLIC_URL}/sign#${first.token}` },
      { name: expect.stringContaining('美玲') },
    ]);
    expect((await signedCopyOf(service, document)).status).toBe(404);

    const from = (address) => ({ 'X-Forwarded-For': address });
    const signed = await sign(service, first, { name: '<b>J. Muñoz</b>' }, from('192.0.2.7'));
    expect(signed.body).toEqual({
      ...{ name: 'José Muñoz', title: 'Tenancy agreement', status: 'signed', page_count: 1 },
      ...{ is_complete: false, answered_at: expect.any(String), expires_at: expect.any(String) },
    });
    expect(await sign(service, first)).toMatchObject({
      status: 409,
      body: { message: 'You have already signed' },
    });
    const halfway = await read(document);
    expect(halfway).toMatchObject({
      signing_status: 'pending_signature',
      next_signing_statuses: ['draft', 'cancelled'],
      signatures: { status: 'open', signed_count: 1, signer_count: 2, has_signed_copy: false },
    });

    await sign(service, second, { strokes: STROKES }, from('2001:db8::8'));
    expect(await read(document)).toMatchObject({
      signing_status: 'signed',
      checksum: document.checksum,
      signatures: { status: 'completed', has_signed_copy: true },
    });
    const original = await service.admin.download(`documents/${document.id}/content`);
    expect(checksumOf(original.content)).toBe(document.checksum);

    const { content } = await signedCopyOf(service, document);
    const [page, certificate, ...rest] = await textOf(content);
    expect([page, rest]).toEqual(['Tenancy Agreement', []]);
    for (const text of [document.checksum, '<b>J. Muñoz</b>', '192.0.2.7', '美玲', '2001:db8::8'])
      expect(certificate).toContain(text);
    const time = new Date(signed.body.answered_at).toLocaleTimeString('en-GB', {
      timeZone: 'Asia/Singapore',
    });
    expect(certificate).toMatch(new RegExp(`Typed Time [^:]+${time} SGT.+Drawn`));
    expect(certificate).not.toContain('Chase');

    const withoutCertificate = await PDFDocument.load(content);
    withoutCertificate.removePage(1);
    expect(checksumOf((await pixelsOf(await withoutCertificate.save())).data)).toBe(
      checksumOf((await pixelsOf(original.content)).data),
    );
    expect((await fileFor(service, first)).content.equals(content)).toBe(true);

    const past = await service.admin.read(
      `documents/${document.id}?as_of=${signed.body.answered_at}`,
    );
    expect(past.signatures).toEqual(halfway.signatures);
  });

  it('counts two signatures that come at once, and a double tap once', async () => {
    const { document, signers } = await coupleAskedToSign();
    const answers = await Promise.all([...signers, ...signers].map((one) => sign(service, one)));

    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 409, 409]);
    const history = await service.admin.read(`documents/${document.id}/history`);
    expect(history.filter(({ type }) => type === 'SigningStatusChanged')).toHaveLength(2);
    expect((await read(document)).signatures).toMatchObject({ status: 'completed' });
  });

  it('shows each page without using the link', async () => {
    const { signers } = await coupleAskedToSign();
    const { token } = signers[0];

    const page = await service.anonymous.create('signing/page', { token, page: 1 });
    expect(page).toMatchObject({ text: 'Tenancy Agreement', width: 1414 });
    expect(page.image).toMatch(/^data:image\/webp;base64,UklGR/);
    expect((await service.anonymous.post('signing/page', { token, page: 2 })).status).toBe(404);
    expect(await textOf((await fileFor(service, { token })).content)).toHaveLength(1);
    expect((await sign(service, signers[0])).status).toBe(200);
  });

  it('refuses a missing name and a bad drawing, and the link still works', async () => {
    const { signers } = await coupleAskedToSign();
    const drawings = [[[1]], [[601, 0]], [[0.5, 1]], [['1', '2']], 'M 0 0', [Array(6002).fill(1)]];

    for (const bad of [{ name: ' \u200b' }, ...drawings.map((strokes) => ({ strokes }))]) {
      const { status, body } = await sign(service, signers[0], bad);
      expect([status, Object.keys(body.errors)]).toEqual([400, Object.keys(bad)]);
    }
    expect((await sign(service, signers[0])).status).toBe(200);
  });

  it('ends the request when somebody declines, and says why until it is asked again', async () => {
    const { document, signers } = await coupleAskedToSign();
    const [{ token }, other] = signers;
    await service.anonymous.create('signing/decline', { token, reason: 'The rent is wrong' });

    expect((await read(document)).signing_status).toBe('draft');
    expect(await noticesAbout(document)).toEqual([
      'A signer declined. José Muñoz: The rent is wrong',
    ]);
    expect((await sign(service, signers[0])).body.message).toBe('You have already declined');
    expect((await fileFor(service, { token })).status).toBe(401);
    expect(await statusOfLink(other)).toBe(401);

    await requestSignatures(service, document);
    expect(await noticesAbout(document)).toEqual([]);
  });

  it('names the signer in the Audit Log, and stores no secret or signature in the clear', async () => {
    const { tenancy } = await moveIn(service);
    const document = await documentOn(service, 'tenancy', tenancy, { document_title: 'Lease' });
    const body = { signers: [{ contact_id: tenancy.tenants[0].id }, GUARANTOR] };
    const path = `documents/${document.id}/request-signatures`;
    const request = () => service.admin.post(path, body, { 'Idempotency-Key': document.id });
    const { signers } = (await request()).body;
    const repeated = (await request()).body.signers;
    await sign(service, signers[0], { strokes: STROKES }, { 'X-Forwarded-For': '192.0.2.99' });
    await sign(service, repeated[1]);

    const entries = await service.admin.list('events', { filter: { record_id: document.id } });
    expect(entries.map(({ summary }) => summary)).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/ requested signatures on document Lease$/),
        'José Muñoz signed document Lease',
        'Gil Guarantor signed document Lease',
      ]),
    );
    const log = JSON.stringify(await service.db.selectFrom('events').selectAll().execute());
    for (const secret of [signers[0].token, 'Guarantor', 'gil@', '192.0.2.99', 'strokes'])
      expect(log).not.toContain(secret);
  });

  it('limits wrong links by address, without locking out a right one', async () => {
    const { signers } = await coupleAskedToSign();
    const headers = { 'X-Forwarded-For': '203.0.113.5' };
    const { token } = signers[0];
    const forged = token.slice(0, 40) + (token[40] === 'A' ? 'B' : 'A') + token.slice(41);

    const statuses = [];
    for (let tries = 0; tries < 31; tries++)
      statuses.push((await sign(service, { token: forged, name: 'X' }, {}, headers)).status);
    expect(statuses).toEqual([...Array(30).fill(401), 429]);
    expect((await service.anonymous.post('portal/auth', { token })).status).toBe(401);
    expect((await sign(service, signers[0], {}, headers)).status).toBe(200);
  });
});

describe('a request', () => {
  it('goes to the people of the record that the document is filed under', async () => {
    const { property, room } = await homeWithRooms(service.admin);
    const { tenant } = await moveIn(service, {}, room);
    const namesFor = async (...place: [string, object, object?]) =>
      (await requestSignatures(service, await documentOn(service, ...place))).map(
        ({ name }) => name,
      );

    expect(await namesFor('room', room)).toEqual([tenant.name]);
    expect(await namesFor('tenant', tenant, { document_type: 'Other' })).toEqual([tenant.name]);
    expect(await namesFor('property', property, { document_type: 'Landlord TA' })).toEqual(
      property.landlords.map(({ name }) => name),
    );

    const nobodys = await documentOn(service, 'property', property);
    const twice = [{ contact_id: tenant.id }, { contact_id: tenant.id }];
    const tooMany = Array(11).fill(GUARANTOR);
    for (const signers of [undefined, [], twice, tooMany, [{}], [{ contact_id: room.id }]])
      expect((await ask(nobodys, { signers })).status).toBe(400);
    expect(await read(nobodys)).toMatchObject({ signing_status: 'draft', signatures: null });
  });

  it('is refused for what cannot be signed', async () => {
    const { tenancy, document: open } = await coupleAskedToSign();
    const upload = (more) => documentOn(service, 'tenancy', tenancy, more);
    const pdfWith = (options, pageCount = 1) => {
      const pdf = new PdfKit(options);
      for (let page = 1; page < pageCount; page++) pdf.addPage();
      pdf.end();
      return buffer(pdf);
    };
    const refused = [
      [open, /already been requested/],
      [await upload({ name: 'Agreement.docx', content: aDocx() }), /Only a PDF/],
      [await upload({ content: Buffer.from('Not a PDF') }), /was rejected/],
      [await upload({ signing_status: 'signed' }), /is signed/],
      [await upload({ signing_status: 'cancelled' }), /is cancelled/],
      [await upload({ content: await pdfWith({ userPassword: 'secret' }) }), /password/],
      [await upload({ content: await pdfWith({ ownerPassword: 'secret' }) }), /password/],
      [await upload({ content: Buffer.from('%PDF-1.7\nnothing\n%%EOF') }), /damaged/],
      [await upload({ content: await pdfWith({}, 101) }), /at most 100 pages/],
    ];

    for (const [document, message] of refused) {
      const answer = { status: 409, body: { message: expect.stringMatching(message) } };
      expect(await ask(document)).toMatchObject(answer);
    }
  }, 60_000);

  it.each([
    ['withdrawn', ({ id }) => service.admin.create(`documents/${id}/withdraw-signatures`), 'draft'],
    ['cancelled', (document) => edit(document, { signing_status: 'cancelled' }), 'cancelled'],
    ['made a draft', (document) => edit(document, { signing_status: 'draft' }), 'draft'],
    [
      'deleted and restored',
      async ({ id }) => {
        await service.admin.remove(`documents/${id}`);
        await service.admin.create(`documents/${id}/restore`);
      },
      'draft',
    ],
  ])('ends when its document is %s', async (_, change, signing_status) => {
    const { document, signers } = await coupleAskedToSign();
    await sign(service, signers[0]);
    await change(document);

    expect(await read(document)).toMatchObject({
      signing_status,
      signatures: { status: 'withdrawn' },
    });
    for (const signer of signers) expect(await statusOfLink(signer)).toBe(401);
  });

  it('cannot be bypassed or undone by hand', async () => {
    const { document, signers } = await coupleAskedToSign();
    expect((await edit(document, { signing_status: 'signed' })).status).toBe(409);
    expect((await edit(document, { document_type: 'Other' })).status).toBe(409);
    expect((await edit(document, { document_title: 'Renamed' })).status).toBe(200);

    for (const signer of signers) await sign(service, signer);
    const path = `documents/${document.id}`;
    const [latest] = await service.admin.read(`${path}/history`);
    expect((await service.admin.post(`${path}/history/${latest.id}/revert`)).status).toBe(409);
    expect((await edit(document, { signing_status: 'pending_signature' })).status).toBe(409);
    expect((await service.admin.post(`${path}/withdraw-signatures`)).status).toBe(409);
    expect((await edit(document, { signing_status: 'expired' })).status).toBe(200);
  });

  it('works on a type without a status, which is signed if it becomes an agreement', async () => {
    const { document } = await signedByCouple({ document_type: 'Other' });
    expect((await read(document)).signing_status).toBe('not_applicable');
    expect((await ask(document)).body.message).toBe('The document is already signed');
    expect((await edit(document, { document_type: 'Tenant TA' })).body.signing_status).toBe(
      'signed',
    );
  });

  it('emails a link that ends when the address is corrected', async () => {
    const { tenancy, tenant, email } = await moveIn(service);
    const document = await documentOn(service, 'tenancy', tenancy);
    const [signer] = await requestSignatures(service, document);
    expect(await inboxOf(email)).toEqual([]);

    await service.admin.create(`documents/${document.id}/email-signing-link`, signer);
    const [{ subject, text }] = await inboxOf(email);
    const [, token] = /https:\/\/rooms\.example\.com\/sign#(\S+)/.exec(text);
    expect(subject).toBe('Please sign: Tenancy agreement');
    expect(JSON.stringify(await messagesAbout(document))).not.toContain(token);
    expect(await statusOfLink({ token })).toBe(200);

    await service.admin.correct(`tenants/${tenant.id}`, { personal_email: 'right@example.com' });
    expect([await statusOfLink({ token }), await statusOfLink(signer)]).toEqual([401, 200]);
  });
});

describe('the signed copy', () => {
  it('is in the portal of each who signed, once, even if they joined after it was uploaded', async () => {
    const { property, rooms } = await homeWithRooms(service.admin, ['CMR', 'CMR']);
    const { tenancy, tenant } = await moveIn(service, {}, rooms[0]);
    const flatmate = await moveIn(service, {}, rooms[1]);
    const document = await documentOn(service, 'tenancy', tenancy);
    const { tenants } = await service.admin.correct(`tenancies/${tenancy.id}`, {
      tenants: [{ id: tenant.id, main_tenant: true }, aResident('Late', 'Joiner')],
    });
    const rules = await documentOn(service, 'property', property, { document_type: 'Other' });
    const signers = [
      ...(await requestSignatures(service, document)),
      ...(await requestSignatures(service, rules, {
        signers: [{ contact_id: flatmate.tenant.id }],
      })),
    ];
    for (const signer of signers) await sign(service, signer);

    expect(tenants).toHaveLength(2);
    for (const [person, own] of [
      ...tenants.map((one) => [one, document]),
      [flatmate.tenant, rules],
    ]) {
      const portal = await portalOf(service, person);
      const listed = await portal.read('portal/documents');
      expect(listed.map(({ id }) => id)).toEqual([own.id]);
      const { content } = await portal.download(`portal/${listed[0].path}`);
      expect((await textOf(content))[1]).toContain('Signing Certificate');
    }
  });

  it('is made once, by a worker that comes later', async () => {
    const { tenancy, document, signers } = await coupleAskedToSign();
    await service.app.get(JobRunner).stop();
    for (const signer of signers) await sign(service, signer);
    const form = { entity_type: 'tenancy', entity_id: tenancy.id, document_type: 'Other' };
    const pending = await service.admin.create('documents', formWith('a.pdf', await aPdf(), form));
    expect((await ask(pending)).body.message).toMatch(/still being checked/);

    await service.restart();
    const request = await until(async () => {
      const [latest] = (await service.admin.read(`documents/${document.id}/signatures`)).requests;
      return latest.copy_checksum && latest;
    });
    await service.app.get(SignedCopyJob).run(request.id);
    expect(checksumOf((await signedCopyOf(service, document)).content)).toBe(request.copy_checksum);
  });
});

describe('an erasure', () => {
  const storedCopies = async () => {
    const names = [];
    for await (const { name } of service.app.get(FileStore).list('signed-copies')) names.push(name);
    return names.join();
  };

  it('takes the signature and the signed copy, and withdraws what is open', async () => {
    const people = [aResident('Zelda', 'Quill'), aResident()];
    const { tenancy, document, signers } = await signedByCouple({}, termsFor(-100, -1), people);
    await signedCopyOf(service, document);
    const open = await documentOn(service, 'tenancy', tenancy);
    const openLinks = await requestSignatures(service, open);
    const declined = await documentOn(service, 'tenancy', tenancy);
    const [, { token }] = await requestSignatures(service, declined);
    await service.anonymous.create('signing/decline', { token, reason: 'Ask Zelda Quill' });

    const path = `tenants/${tenancy.tenants[0].id}`;
    expect((await service.admin.read(`${path}/erasure-preview`)).goes.join()).toContain(
      `The signed copy of ${document.document_id}`,
    );
    await service.admin.create(`${path}/erase`);

    for (const link of [...signers, ...openLinks]) expect(await statusOfLink(link)).toBe(401);
    expect((await read(open)).signing_status).toBe('draft');
    expect((await read(document)).signing_status).toBe('signed');
    expect((await signedCopyOf(service, document)).status).toBe(404);
    const [request] = (await service.admin.read(`documents/${document.id}/signatures`)).requests;
    expect(request.signers).toMatchObject([
      { name: 'Erased signer', status: 'signed', signed_name: null },
      { name: 'José Muñoz', signed_name: 'José Muñoz' },
    ]);
    await until(async () => !(await storedCopies()).includes(request.id));
    const rows = await service.db.selectFrom('signers').selectAll().execute();
    expect(JSON.stringify(rows)).not.toMatch(/zelda/i);
  });

  it('can be of a signer who is no contact, and takes their emails', async () => {
    const { tenancy } = await moveIn(service);
    const document = await documentOn(service, 'tenancy', tenancy);
    const [signer] = await requestSignatures(service, document, { signers: [GUARANTOR] });
    await service.admin.create(`documents/${document.id}/email-signing-link`, signer);
    expect((await inboxOf(GUARANTOR.email))[0].text).toContain('/sign#');
    expect(await messagesAbout(document)).toMatchObject([{ recipient: { label: GUARANTOR.name } }]);
    await sign(service, signer);

    await service.admin.create(`documents/${document.id}/erase-signer`, signer);
    expect((await signedCopyOf(service, document)).status).toBe(404);
    expect(await messagesAbout(document)).toMatchObject([{ address: null, body: null }]);
  });

  it('leaves tables that the log gives again', async () => {
    expect((await service.verify()).differences).toEqual([]);
  });
});

// These come last, since the log's time never goes back.
describe('time', () => {
  it('ends a link to the signed copy after 30 days', async () => {
    const { signers } = await signedByCouple();
    expect(await inDays(29, () => statusOfLink(signers[0]))).toBe(200);
    expect(await inDays(31, () => statusOfLink(signers[0]))).toBe(401);
  });

  it('ends a request, which is reported and gives way to a new one', async () => {
    const { document, signers } = await coupleAskedToSign();
    await sign(service, signers[1]);

    await inDays(15, async () => {
      const admin = await service.anonymous.signIn(ADMIN);
      expect((await sign(service, signers[0])).status).toBe(401);
      expect(await noticesAbout(document, admin)).toEqual([
        'The request for signatures has expired. Not signed by José Muñoz',
      ]);
      const [renewed] = await requestSignatures({ admin }, document);
      expect([await statusOfLink(renewed), await statusOfLink(signers[0])]).toEqual([200, 401]);
    });
  });
});
