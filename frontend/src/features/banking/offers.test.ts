import type { BankLine } from '../../api/generated/types';
import { offersFor, whyNotInBulk } from './offers';

const RECORD = { action: 'record', entries: [], bank_charge: 0 };
const receipt = { resource: 'receipts', id: 'r', amount: 900, total: 900, date: '2026-03-01' };
const LINK = { action: 'link', entries: [receipt], bank_charge: 0 };

const tenant = (...options: object[]) => ({
  suggestions: [{ resource: 'tenancies', id: 't', reason: 'name', account_owed: 900, options }],
});
const others = (...suggestions: object[]) => ({
  other_suggestions: suggestions.map((one, id) => ({ id, amount: 900, is_likely: true, ...one })),
});
const RULE = { reason: 'rule' };
const SEVERAL = 'It has several suggestions';

it.each([
  ['a tenant', tenant(RECORD), undefined],
  ['a rule', others(RULE), undefined],
  ['a likely link', tenant(LINK, RECORD), undefined],
  ['new money that may have been entered by hand', tenant(RECORD, LINK), SEVERAL],
  ['a tenant and a rule', { ...tenant(RECORD), ...others(RULE) }, SEVERAL],
  ['a rule and a batch', others(RULE, { reason: 'paid_batch', is_likely: false }), SEVERAL],
  ['a doubt', { ...tenant(RECORD), doubt: 'unbalanced' }, 'It needs a closer look'],
  ['nothing', {}, 'It has no suggestion'],
])('accepts in bulk only what is plain: %s', (_, fields, reason) => {
  const line = { amount: 900, unmatched: 900, suggestions: [], other_suggestions: [], ...fields };
  expect(whyNotInBulk(line as unknown as BankLine)).toBe(reason);
});

it("tells a payee's equal bills apart", () => {
  const bill = { resource: 'bills', reason: 'name', account_owed: 900, options: [RECORD] };
  const suggestions = [
    { ...bill, reference: 'BILL-000005', bill_date: '2026-03-05' },
    { ...bill, reference: 'BILL-000006', bill_date: '2026-04-05' },
  ];
  const line = { amount: -900, suggestions, other_suggestions: [] } as unknown as BankLine;

  expect(offersFor(line).map(({ reason }) => reason)).toEqual([
    'Names the payee, for this amount · BILL-000005, 05 Mar 2026 · $900.00 to pay',
    'Names the payee, for this amount · BILL-000006, 05 Apr 2026 · $900.00 to pay',
  ]);
});
