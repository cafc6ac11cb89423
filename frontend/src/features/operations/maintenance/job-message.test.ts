import type { WorkOrder } from '../../../api/generated/types';
import { mapLinkOf } from '../shared/place';
import { formatDue } from '../shared/when';
import { jobMessage } from './job-message';

const order = {
  work_order_number: 'WO-0007',
  title: 'Fix the leaking aircon',
  description: 'Call Nurul on 9123 4567',
  property: {
    property_name: 'Marina Court',
    property_block_number: '12',
    property_street_address: 'Marina Way',
    property_floor_number: '08',
    property_unit_number: '03',
    property_postal_code: '018980',
  },
  room: { room_number: 'CMR01' },
  ticket_id: 'a ticket',
  ticket: { may_enter: true },
  scheduled_date: '2027-01-05',
  scheduled_time: '14:30',
  checklist: [
    { title: 'Turn off the unit', done: true },
    { title: 'Clear the drain pipe', done: false },
  ],
} as WorkOrder;

test("a job says what, where, when, access and what is left to do, without the tenant's words", () => {
  expect(jobMessage(order, 'Kopi Living')).toBe(`Job WO-0007: Fix the leaking aircon

Where: Marina Court · CMR01, Blk 12 Marina Way, #08-03, Singapore 018980
When: 05 Jan 2027, 2:30 pm
Access: You may enter if the tenant is out.

Checklist:
- Clear the drain pipe

Please confirm, and quote WO-0007 on your invoice.

Thank you,
Kopi Living`);
});

test('a job warns against entering a room without leave', () => {
  const withoutLeave = { ...order, ticket: { may_enter: false } } as WorkOrder;
  expect(jobMessage(withoutLeave, null)).toContain('Access: Do not enter the room unless');
});

test('a job without a ticket, a date or an address has its description, and asks for a time', () => {
  const bare = {
    work_order_number: 'WO-0008',
    title: 'Paint the gate',
    description: 'Two coats',
    property: { property_name: 'Marina Court' },
  } as WorkOrder;

  expect(jobMessage(bare, null)).toBe(`Job WO-0008: Paint the gate

Two coats

Where: Marina Court
When: Please suggest a time

Please confirm, and quote WO-0008 on your invoice.

Thank you.`);
  expect(mapLinkOf(bare.property)).toBeNull();
});

test('the map is searched for the building, without the unit', () => {
  const query = new URL(mapLinkOf(order.property) ?? '').searchParams.get('query');
  expect(query).toBe('Blk 12 Marina Way, Singapore 018980');
});

test.each([
  ['2027-01-04', '09:00', '1 day overdue'],
  ['2027-01-05', '00:05', 'Today, 12:05 am'],
  ['2027-01-06', '12:00', 'Tomorrow, 12:00 pm'],
  ['2027-01-07', null, '07 Jan 2027'],
])('on 5 January, work for %s at %s reads “%s”', (day, time, text) => {
  expect(formatDue(day, time, '2027-01-05')).toBe(text);
});
