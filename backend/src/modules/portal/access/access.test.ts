import { addDays } from '#common/calendar';
import { column } from '../../../../test/books.js';
import { aTenant, inDays, termsFor } from '../../../../test/examples.js';
import { aResident, charge, enterPortal, moveIn, pay, portalOf } from '../../../../test/portal.js';
import { atInstant } from '../../../../test/releases/backups/clock.js';
import { aPng } from '../../../../test/sample-files.js';
import { useService } from '../../../../test/service.js';

const service = useService();

const linkFor = ({ id }) => service.admin.create(`tenants/${id}/portal-link`);
const signIn = async (token) => (await service.anonymous.post('portal/auth', { token })).status;
const statusOf = async (portal) => (await portal.get('portal/account')).status;
const accessOf = ({ id }) => service.admin.read(`tenants/${id}/portal-access`);
const inDaysTime = (days, task) => atInstant(`${addDays(inDays(0), days)}T04:00:00Z`, task);

describe('a link', () => {
  it('signs in once, also when two people press the button together', async () => {
    const { tenant } = await moveIn(service);
    const { link, token } = await linkFor(tenant);
    expect(link).toBe(`/portal#${token}`);
    expect(await accessOf(tenant)).toEqual({ status: 'open', last_signed_in_at: null });

    expect((await Promise.all([signIn(token), signIn(token)])).sort()).toEqual([200, 401]);
    expect((await accessOf(tenant)).last_signed_in_at).toEqual(expect.any(String));
    const entries = await service.admin.list('events', { filter: { record_id: tenant.id } });
    expect(column(entries, 'summary')).toEqual(
      expect.arrayContaining([
        'José Muñoz signed in to the portal',
        'Administrator made a portal link for tenant José Muñoz',
      ]),
    );
  });

  it('expires after 14 days, and its session after 30', async () => {
    const { tenant } = await moveIn(service);
    const [{ token }, portal] = [await linkFor(tenant), await portalOf(service, tenant)];

    expect(await inDaysTime(15, () => signIn(token))).toBe(401);
    expect(await inDaysTime(29, () => statusOf(portal))).toBe(200);
    expect(await inDaysTime(31, () => statusOf(portal))).toBe(401);
  });

  it('cannot be altered, or be used as a session', async () => {
    const [own, other] = [
      await linkFor((await moveIn(service)).tenant),
      await linkFor((await moveIn(service)).tenant),
    ];
    const flipped = [0, 24, 30, 55].map(
      (at) =>
        own.token.slice(0, at) + (own.token[at] === 'B' ? 'C' : 'B') + own.token.slice(at + 1),
    );

    for (const token of [
      ...flipped,
      other.token.slice(0, 22) + own.token.slice(22),
      `${own.token}=`,
      'x',
    ]) {
      expect(await signIn(token)).toBe(401);
    }
    const headers = { Authorization: `Bearer ${own.token}` };
    expect((await service.anonymous.send('GET', 'portal/account', undefined, headers)).status).toBe(
      401,
    );
    expect(await signIn(own.token)).toBe(200);
  });

  it('is not made for an applicant', async () => {
    const applicant = await service.admin.create('tenants', aTenant());
    expect((await service.admin.post(`tenants/${applicant.id}/portal-link`)).status).toBe(409);
    expect((await accessOf(applicant)).status).toBe('no_account');
  });
});

describe('access ends', () => {
  it('when staff end it, and a new link brings back none of the old ones', async () => {
    const { tenant } = await moveIn(service);
    const [{ token }, portal] = [await linkFor(tenant), await portalOf(service, tenant)];

    expect(await service.admin.create(`tenants/${tenant.id}/end-portal-access`)).toMatchObject({
      status: 'ended',
    });
    expect([await statusOf(portal), await signIn(token)]).toEqual([401, 401]);
    expect(await statusOf(await portalOf(service, tenant))).toBe(200);
    expect([await statusOf(portal), await signIn(token)]).toEqual([401, 401]);
  });

  it('for the session that signs out', async () => {
    const { tenant } = await moveIn(service);
    const [phone, laptop] = [await portalOf(service, tenant), await portalOf(service, tenant)];
    await service.anonymous.create('portal/logout', phone.session);

    expect([await statusOf(phone), await statusOf(laptop)]).toEqual([401, 200]);
  });

  it('with deletion, and a restore does not revive the session', async () => {
    const { tenancy } = await moveIn(service, { tenants: [aResident(), aResident('Partner')] });
    const partner = tenancy.tenants[1];
    const [{ token }, portal] = [await linkFor(partner), await portalOf(service, partner)];

    await service.admin.remove(`tenants/${partner.id}`);
    expect([await statusOf(portal), await signIn(token)]).toEqual([401, 401]);
    await service.admin.create(`tenants/${partner.id}/restore`);
    expect(await statusOf(portal)).toBe(401);
  });

  it('for somebody who leaves a tenancy that goes on', async () => {
    const tenants = [
      aResident(),
      aResident('Partner', 'Tan', { relationship_end_date: inDays(1) }),
    ];
    const portal = await portalOf(service, (await moveIn(service, { tenants })).tenancy.tenants[1]);

    expect(await inDaysTime(1, () => statusOf(portal))).toBe(200);
    expect(await inDaysTime(2, () => statusOf(portal))).toBe(401);
  });

  it('90 days after the account is settled, and never while something is owed', async () => {
    const { tenant, tenancy } = await moveIn(service, termsFor(-500, -200));
    await charge(service, tenancy, 100, -250);
    const portal = await portalOf(service, tenant);
    await pay(service, tenancy, 100, inDays(-90));

    expect(await portal.read('portal/account')).toMatchObject({ is_former: true, balance: 0 });
    expect(await inDaysTime(1, () => statusOf(portal))).toBe(401);
  });

  it('only once a refund has been paid out', async () => {
    const { tenant, tenancy } = await moveIn(service, termsFor(-500, -200));
    await pay(service, tenancy, 80, inDays(-210));
    const refund = await service.admin.create(`tenancies/${tenancy.id}/refund`, {
      date: inDays(-150),
      amount: 80,
    });
    const portal = await portalOf(service, tenant);
    expect(await portal.read('portal/account')).toMatchObject({ balance: 0, refund_due: 80 });

    const payOut = (amount) =>
      service.admin.create('payments', { bill_id: refund.id, date: inDays(-89), amount });
    const mistake = await payOut(30);
    expect(await portal.read('portal/account')).toMatchObject({ refund_due: 50, refunded: 30 });
    await payOut(50);
    expect(await portal.read('portal/account')).toMatchObject({ refund_due: 0, refunded: 80 });
    expect(await inDaysTime(2, () => statusOf(portal))).toBe(401);

    await service.admin.create(`payments/${mistake.id}/void`, { reason: 'It bounced' });
    expect(await portal.read('portal/account')).toMatchObject({ refund_due: 30, refunded: 50 });
  });
});

it("limits a tenant's writes, and not their reading or a flatmate's writes", async () => {
  const [portal, other] = [
    await portalOf(service, (await moveIn(service)).tenant),
    await portalOf(service, (await moveIn(service)).tenant),
  ];
  const report = (client) => client.post('portal/tickets', { title: 'Leak' });
  const answers = await Promise.all(Array.from({ length: 61 }, () => report(portal)));

  const refused = answers.filter(({ status }) => status !== 201);
  expect(refused).toMatchObject([{ status: 429 }]);
  expect(Number(refused[0].headers.get('Retry-After'))).toBeGreaterThan(0);
  expect([await statusOf(portal), (await report(other)).status]).toEqual([200, 201]);
});

it('limits wrong links, and still lets a right one in', async () => {
  const statuses = await Promise.all(Array.from({ length: 31 }, () => signIn('wrong')));
  expect(statuses).toContain(429);
  await enterPortal(service, (await linkFor((await moveIn(service)).tenant)).token);
});

it("shows a stranger the operator's name and logo, and no other setting", async () => {
  const logo = aPng();
  await service.admin.correct('settings', {
    operator_name: 'Example Co-Living',
    operator_uen: '202699999E',
    logo: `data:image/png;base64,${logo.toString('base64')}`,
  });
  const operator = await service.anonymous.read('portal/operator');

  expect(operator).toEqual({
    name: 'Example Co-Living',
    address: null,
    logo_url: expect.any(String),
    sends_email: false,
    is_demo: false,
  });
  const { content, headers } = await service.anonymous.download(operator.logo_url);
  expect([content.equals(logo), headers.get('Content-Type')]).toEqual([true, 'image/png']);
});
