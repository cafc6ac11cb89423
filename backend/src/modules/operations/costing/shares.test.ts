import { decideShares } from './shares.js';

const termsOf = (amount, tenantCap, leaseCap, date = '2026-03-31') => ({
  date,
  amount,
  tenancy: { name: 'T-0001', cap: tenantCap, stayStart: '2026-01-01' },
  lease: { name: 'L-0001', cap: leaseCap },
});

it.each([
  ['day 30 is free', termsOf(480, 100, 200, '2026-01-30'), {}, [0, 280]],
  ['day 31 is not', termsOf(480, 100, 200, '2026-01-31'), {}, [100, 280]],
  ['a day before the stay is free', termsOf(480, 100, 200, '2025-12-01'), {}, [0, 280]],
  ['nobody pays without a cap', termsOf(480, null, null), {}, [0, 0]],
  ["a lease's cap of nothing is a cap", termsOf(480, null, 0), {}, [0, 480]],
  ["the landlord's share gives way", termsOf(480, 300, 200), {}, [300, 180]],
  ['also to a given share', termsOf(480, 100, 200), { tenant_share: 400 }, [400, 80]],
  ['a given nothing stays', termsOf(480, 100, 200), { tenant_share: 0, landlord_share: 0 }, [0, 0]],
])('%s', (_, terms, given, shares) => {
  const { tenant, landlord } = decideShares(terms, given);
  expect([tenant, landlord]).toEqual(shares);
});

it('points out a ticket that was logged in the free days', () => {
  const terms = termsOf(480, 100, 200);
  const tenancy = { ...terms.tenancy, reportedOn: '2026-01-28' };
  expect(decideShares({ ...terms, tenancy }).forTenant).toEqual({
    amount: 100,
    reason: 'Day 90 of the stay: the tenant pays up to $1.00. The ticket was logged on day 28',
  });
});

it('shares with the landlord only what neither the deposit nor the tenant pays', () => {
  const damage = { name: 'SET-0001', amount: 300, isDeducted: true };
  const terms = { ...termsOf(480, 100, 200), damage };

  expect(decideShares(terms)).toMatchObject({ tenant: 0, landlord: 0 });
  expect(decideShares(terms, { tenant_share: 80, landlord_share: 100 }).landlord).toBe(100);
  expect(() => decideShares(terms, { tenant_share: 80, landlord_share: 101 })).toThrow(
    'leaves $1.80 of the cost to share',
  );
});
