import type { Arrears, OpenDebt } from '../../../api/generated/types';
import { whatsAppLink, whatsAppNumber } from '../../../ui/whatsapp';
import { reminderText } from './reminder';

const ARREARS = {
  tenancy: {
    payment_reference: 'RL00012N',
    room: { room_number: 'CMR01' },
    tenant: { name: 'Tan Wei Ming' },
  },
  property: { property_name: 'Marina Court' },
} as Arrears;

const DEBTS = [
  { reference: 'INV-000001', description: 'Rent', due_date: '2026-03-15', outstanding: 658.06 },
  { reference: 'INV-000002', description: 'Water', due_date: '2026-03-31', outstanding: 40.58 },
  { reference: 'INV-000003', description: 'Rent', due_date: '2026-04-01', outstanding: 1200 },
] as OpenDebt[];

test('a reminder lists what is overdue, and says how to pay', () => {
  const operator = { operator_name: 'Example Living', paynow_proxy: '+6591234567' };

  expect(reminderText(ARREARS, DEBTS, operator, '2026-04-01')).toBe(`Hi Tan Wei Ming,

This is a reminder that $698.64 is overdue for CMR01, Marina Court:

- Rent (INV-000001, due 15 Mar 2026): $658.06
- Water (INV-000002, due 31 Mar 2026): $40.58

Please pay by PayNow to +6591234567, quoting the reference RL00012N. If you have already paid, please let us know.

Thank you,
Example Living`);
});

test.each([
  ['+65', '9123 4567', '6591234567'],
  [null, '91234567', '6591234567'],
  ['+60', '12-345 6789', '60123456789'],
  ['+39', '06 1234 5678', '390612345678'],
  ['+65', '+44 7700 900123', '447700900123'],
  ['+65', 'ask the agent', null],
  ['+65', '9123 4567 8123 4567', null],
  ['+65', '60123456789', null],
  ['+65', null, null],
])('WhatsApp knows %s %s as %s', (code, phone, number) => {
  expect(whatsAppNumber(code, phone)).toBe(number);
});

test('the link carries any text whole', () => {
  expect(whatsAppLink('6591234567', '陈 & co\n+65 #1')).toBe(
    'https://wa.me/6591234567?text=%E9%99%88%20%26%20co%0A%2B65%20%231',
  );
});
