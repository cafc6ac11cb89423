import { describeRhythm } from '../../../../../common/recurrence';
import { nextDates } from './rhythm';

it.each([
  [1, 'week', '2027-01-03', 'Every week on Sunday'],
  [2, 'week', '2027-01-05', 'Every 2 weeks on Tuesday'],
  [1, 'month', '2027-01-31', 'Every month on the last day'],
  [3, 'month', '2027-01-22', 'Every 3 months on the 22nd'],
  [6, 'month', '2027-01-11', 'Every 6 months on the 11th'],
])('words every %i %s from %s', (every, unit, first_date, words) => {
  expect(describeRhythm({ every, unit, first_date })).toBe(words);
});

it('finds the next dates, however far off the first is', () => {
  const yearly = { every: 12, unit: 'month', first_date: '2031-03-01' };
  expect(nextDates(yearly, '2027-01-01', 2)).toEqual(['2031-03-01', '2032-03-01']);
});
