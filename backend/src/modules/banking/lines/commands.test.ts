import { given, record } from '../../../../test/decisions.js';
import { newId } from '#platform/records';
import { ignoreLine, matchLine } from './commands.js';
import { bankLineRecord } from './record.js';
import { unmatchLine } from './unmatch.js';

const aLine = (amount, ...later) =>
  record(
    bankLineRecord,
    { BankLineImported: { date: '2026-03-02', amount, description: 'Transfer', leads: [] } },
    ...later,
  );

const when = (line, action, body = {}) => given(line).when(action, { id: line.id, ...body });

const IGNORED = { BankLineIgnored: { reason: null } };
const MATCHED = {
  BankLineMatched: { matches: [{ resource: 'receipts', id: newId(), amount: 500 }] },
};

describe('matching a line', () => {
  it.each([
    ['money out with a tenancy', -500, { tenancy_id: newId() }, 'Match money out to one bill'],
    ['money out with a receipt', -500, { receipt_id: newId() }, 'Match money out to one bill'],
    ['money in with a bill', 500, { bill_id: newId() }, 'Match money in to one tenancy'],
    [
      'money in as the return of a receipt',
      500,
      { receipt_id: newId(), is_return: true },
      'Money in can only be the return of a payment',
    ],
    ['a tenancy that does not exist', 500, { tenancy_id: newId() }, 'Tenancy not found'],
  ])('refuses %s', async (_, amount, part, message) => {
    await expect(when(aLine(amount), matchLine, { parts: [part] })).rejects.toMatchObject({
      status: 400,
      message: expect.stringContaining(message),
    });
  });

  it('refuses a bank charge over the limit', async () => {
    const parts = [{ receipt_id: newId(), bank_charge: 101 }];
    const error = await when(aLine(1500), matchLine, { parts }).catch((thrown) => thrown);

    expect(error.errors).toEqual({ 'parts.0.bank_charge': 'Bank charge must be at most 100' });
  });
});

it.each([
  ['BL-000001 is ignored. Undo that first', IGNORED],
  ['BL-000001 is matched already', MATCHED],
])('refuses to match or ignore a closed line: %s', async (message, event) => {
  const line = aLine(500, event);
  const parts = [{ tenancy_id: newId() }];

  await expect(when(line, matchLine, { parts })).rejects.toMatchObject({ status: 409, message });
  await expect(when(line, ignoreLine)).rejects.toMatchObject({ status: 409, message });
});

it('records nothing when an open line is unmatched', async () => {
  expect((await when(aLine(500), unmatchLine)).events).toEqual([]);
});
