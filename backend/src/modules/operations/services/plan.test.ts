import { dueDates, followedValues, followsService, isPlanned, visitValuesOf } from './plan.js';

const service = {
  title: 'Cleaning',
  every: 1,
  unit: 'week',
  first_date: '2027-02-02',
  visits_from: '2027-03-01',
  checklist: [{ title: 'Kitchen' }],
};
const schedule = { service, isRunning: true, leasedUntil: '2027-12-31', today: '2027-03-02' };

it.each([
  ['up to 14 days ahead', {}, ['03-02', '03-09', '03-16']],
  ['and no further', { today: '2027-03-01' }, ['03-02', '03-09']],
  ['with those that were missed', { today: '2027-03-10' }, ['03-02', '03-09', '03-16', '03-23']],
  ["up to the lease's last day", { leasedUntil: '2027-03-09' }, ['03-02', '03-09']],
  ['never without a lease', { leasedUntil: null }, []],
  ['never while paused', { isRunning: false }, []],
])('dates are due %s', (_, change, days) => {
  expect(dueDates({ ...schedule, ...change }, new Set())).toEqual(days.map((day) => `2027-${day}`));
});

it('judges a moved visit by its date for the rhythm, and by its new day for the lease', () => {
  expect(isPlanned(schedule, '2027-02-23', '2027-03-04')).toBe(true);
  expect(isPlanned(schedule, '2027-03-04', '2027-03-09')).toBe(false);
  expect(isPlanned(schedule, '2027-12-28', '2028-01-01')).toBe(false);
});

it.each([
  [{ status: 'open' }, true],
  [{ status: 'cancelled', withdrawn: true }, true],
  [{ status: 'cancelled' }, false],
  [{ status: 'in_progress' }, false],
  [{ status: 'open', checklist: [{ title: 'Kitchen', done: true }] }, false],
  [{ status: 'open', costed_on: '2027-03-01' }, false],
  [{ status: 'open', erased: true }, false],
])('says whether %j follows its service', (visit, follows) => {
  expect(followsService(visit)).toBe(follows);
});

it('passes on new values, except where the visit has its own', () => {
  const given = visitValuesOf(service);
  const wanted = visitValuesOf({ ...service, title: 'Deep clean', price: 9000, checklist: null });

  expect(followedValues({ ...given, title: 'Bring a ladder' }, [given], wanted)).toEqual({
    price: 9000,
    checklist: null,
  });
});
