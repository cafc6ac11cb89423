import { Dispatcher, SYSTEM } from '#platform/eventing';
import { ChangeSettings } from '#modules/administration';
import { jest } from '@jest/globals';
import { booksOf, column } from '../../../../test/books.js';
import { atInstant } from '../../../../test/releases/backups/clock.js';
import { useService } from '../../../../test/service.js';
import { JobRunner } from '../../../platform/jobs/job-runner.js';
import { FinishRentRun } from '../../billing/rent-runs/commands.js';
import { RentRunScheduler } from './index.js';
import { nextRun } from './schedule.js';

/* The tests follow one another through the year 2040, since the log's time never goes back. */

const service = useService();
const books = booksOf(service);
let tenancy;

beforeAll(async () => {
  await service.app.get(JobRunner).stop();
  tenancy = await books.letRoom({ start_date: '2040-01-01', end_date: '2040-12-31' });
});

const on = (day, task) => atInstant(`${day}T02:00:00Z`, task);
const tick = (day) => on(day, () => service.app.get(RentRunScheduler).run());
const choose = (day, rent_run_day) =>
  on(day, () => service.app.get(Dispatcher).dispatch(ChangeSettings, { rent_run_day }, SYSTEM));
const runs = () => service.admin.list('rent-runs');
const months = async () => column(await runs(), 'month');

it('is off until a day is chosen, and makes up for no earlier day', async () => {
  await tick('2040-01-25');
  expect(await service.admin.read('next-rent-run')).toEqual({ date: null, month: null });

  await choose('2040-01-26', 25);
  await tick('2040-01-26');
  await tick('2040-02-24');
  expect(await runs()).toEqual([]);
  expect(await service.admin.read('next-rent-run')).toEqual({
    date: '2040-02-25',
    month: '2040-03',
  });
});

it('runs next month once, however many try at once', async () => {
  const scheduler = service.app.get(RentRunScheduler);
  await on('2040-02-25', () => Promise.all([scheduler.run(), scheduler.run()]));
  const before = await service.eventCount();
  await tick('2040-02-26');

  expect(await service.eventCount()).toBe(before);
  expect(await runs()).toMatchObject([
    { month: '2040-03', automatic: true, status: 'finished', count: 3 },
  ]);
  expect(await nextRun(service.db, '2040-02-25')).toEqual({ date: '2040-03-25', month: '2040-04' });
});

it('catches up after downtime, and does not repeat a voided run', async () => {
  await tick('2040-05-03');
  expect(await months()).toEqual(['2040-03', '2040-05']);
  expect(await books.invoicesOf(tenancy)).toHaveLength(5);

  await books.undo('rent-runs', (await runs())[1]);
  await tick('2040-05-04');
  expect(column(await runs(), 'status')).toEqual(['finished', 'void']);
});

it('does not run at once when the day moves to one that has passed', async () => {
  await choose('2040-05-10', 5);
  await tick('2040-05-10');
  expect(await months()).toEqual(['2040-03', '2040-05']);
});

it("runs on a short month's last day, and finishes a run that was cut off", async () => {
  await choose('2040-06-30', 31);
  const dispatcher = service.app.get(Dispatcher);
  const dispatch = dispatcher.dispatch.bind(dispatcher);
  const cutOff = jest
    .spyOn(dispatcher, 'dispatch')
    .mockImplementation((command, ...rest) =>
      command === FinishRentRun ? Promise.reject(new Error('Cut off')) : dispatch(command, ...rest),
    );
  await expect(tick('2040-06-30')).rejects.toThrow('Cut off');
  cutOff.mockRestore();
  expect((await runs())[2]).toMatchObject({ month: '2040-07', status: 'unfinished' });

  await tick('2040-07-01');
  expect((await runs()).slice(2)).toMatchObject([{ month: '2040-07', status: 'finished' }]);
});
