import { dueInspection } from './due-inspection';

const TODAY = '2027-03-15';
const running = {
  id: 'now',
  room_id: 'A',
  status: 'active',
  start_date: '2026-06-01',
  end_date: '2027-03-31',
};
const chain = [
  { id: 'same-room', room_id: 'A' },
  { id: 'other-room', room_id: 'B' },
];

it.each([
  ['that is only running', {}, undefined],
  ['that began two weeks ago', { start_date: '2027-03-01' }, 'move_in'],
  ['that renews one in the same room', { start_date: TODAY, renews_id: 'same-room' }, undefined],
  ['after a change of room', { start_date: TODAY, renews_id: 'other-room' }, 'move_in'],
  ['under notice', { termination_requested_date: '2027-03-01' }, 'move_out'],
  ['before a change of room', { renewed_as_id: 'other-room' }, 'move_out'],
  ['that ended and was renewed', { status: 'ended', renewed_as_id: 'same-room' }, undefined],
  ['that ended long ago', { status: 'ended', end_date: '2027-02-28' }, undefined],
])('knows which inspection is due for a tenancy %s', (_, changes, kind) => {
  expect(dueInspection({ ...running, ...changes }, chain, TODAY)).toBe(kind);
});
