import { readFileSync } from 'node:fs';
import { sql } from 'kysely';
import { useService } from '../service.js';
import { breakingChanges } from './contract/breaking-changes.js';
import { readContract } from './contract/contract.js';
import { currentContract } from './contract/current-contract.js';
import { contractOfApi } from './contract/from-openapi.js';
import { reportingOfferings } from './contract/from-reporting.js';

const service = useService({ runsJobs: false });

it('still offers all that has been released', async () => {
  expect(breakingChanges(await readContract(), await currentContract(service))).toEqual([]);
});

// SWC, which compiles the tests, cannot see that an alias such as `Day` is a string, as `tsc` can.
it('records the API as the built product describes it', async () => {
  const built = JSON.parse(readFileSync('docs/openapi.json', 'utf8'));

  expect(contractOfApi(await service.anonymous.read('openapi.json'))).toEqual(contractOfApi(built));
});

describe('a change to the reporting schema', () => {
  const view = (columns) => `create view reporting.beds as select ${columns}`;
  const routine = (takes, gives) => `
    create function reporting.beds(${takes}) returns table (${gives})
    language plpgsql as 'begin end'`;

  const VIEW = view(`1 as id, 1::numeric(12, 2) as rent`);
  const ROUTINE = routine('day date', 'id uuid');

  async function contractWith(definition) {
    const transaction = await service.db.startTransaction().execute();
    try {
      await sql.raw(definition).execute(transaction);
      return { offerings: await reportingOfferings(transaction), schemas: {} };
    } finally {
      await transaction.rollback().execute();
    }
  }

  it.each([
    ['a column at the end', VIEW, `${VIEW}, 1 as floor`, []],
    ['a column removed', VIEW, view('1 as id'), ['reporting.beds: rent is gone']],
    [
      'a column in the middle',
      VIEW,
      view('1 as id, 1 as floor, 1::numeric(12, 2) as rent'),
      ['reporting.beds: rent has moved from 2 to 3'],
    ],
    [
      "a column's type",
      VIEW,
      view('1 as id, 1::numeric(8, 2) as rent'),
      ['reporting.beds: rent was numeric(12,2) and is numeric(8,2)'],
    ],
    ['a function in place of a view', VIEW, ROUTINE, ['reporting.beds is gone']],
    ['an optional argument', ROUTINE, routine(`day date, kind text = ''`, 'id uuid'), []],
    [
      'a required argument',
      ROUTINE,
      routine('day date, kind text', 'id uuid'),
      ['reporting.beds(): kind is new and required'],
    ],
    [
      "a function's types",
      ROUTINE,
      routine('day text', 'id text'),
      ['reporting.beds(): day was date and is text', 'reporting.beds(): id was uuid and is text'],
    ],
  ])('is checked for breaking changes: %s', async (_, before, after, changes) => {
    expect(breakingChanges(await contractWith(before), await contractWith(after))).toEqual(changes);
  });
});
