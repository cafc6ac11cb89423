import { sql } from 'kysely';
import pg from 'pg';
import { createTestDatabase } from '../../../../test/database.js';
import { until } from '../../../../test/documents.js';
import { connect } from '../../storage/database/connect.js';
import { upgrade } from './upgrade.js';

const columns = { name: ['text', "The pet's name"], legs: ['integer', 'Its legs'] };
const pets = { name: 'pets', comment: 'Pets', columns, query: sql`select * from pets` };
const petsWith = {
  name: 'pets_with',
  comment: 'Pets by their legs',
  parameters: { least: ['integer', 'The fewest legs'] },
  columns,
  query: sql`select * from reporting.pets where legs >= pets_with.least and name <> ${"O'Dog"}`,
};

const first = {
  migrations: {
    1: `create table pets (name text, legs smallint, secret text);
        insert into pets values ('Rex', 4, 'x'), ('Tweety', 2, 'y'), ('O''Dog', 4, 'z')`,
  },
  reporting: [pets, petsWith],
};
const second = {
  migrations: { ...first.migrations, 2: 'alter table pets alter legs type bigint, drop secret' },
  reporting: first.reporting,
};

let database, db, reader;
beforeEach(async () => {
  database = await createTestDatabase();
  db = connect(database.url);
  await Promise.all([upgrade(db, first), upgrade(db, first)]);
  reader = new pg.Client(database.url);
  await reader.connect();
});
afterEach(async () => {
  await Promise.all([reader.end(), db.destroy()]);
  await database.drop();
});

const read = async (query) => (await reader.query(query)).rows;
const isWaitingForView = async () =>
  (
    await sql`select from pg_locks where not granted and database = (
    select oid from pg_database where datname = current_database())`.execute(db)
  ).rows.length > 0;

it('shows only the declared columns, and touches no view when nothing has changed', async () => {
  await read('begin');
  expect(await read('select * from reporting.pets_with(3)')).toEqual([{ name: 'Rex', legs: 4 }]);

  // This would never end if it needed the view that the reader holds.
  await upgrade(db, first);
  expect(await read('select * from reporting.pets limit 1')).toEqual([{ name: 'Rex', legs: 4 }]);
});

it('lets a migration alter the tables beneath, once the readers have finished', async () => {
  await read('begin; select from reporting.pets');
  const upgraded = upgrade(db, second);
  await until(isWaitingForView);

  const latecomer = await sql`select from reporting.pets`.execute(db);
  expect(latecomer.rows).toHaveLength(3);
  await read('commit');
  await upgraded;
  expect(await read('select * from reporting.pets_with(3)')).toEqual([{ name: 'Rex', legs: 4 }]);
});

it('has a reader wait for what a migration adds to be filled', async () => {
  let answer;
  await upgrade(db, {
    migrations: { ...first.migrations, 2: 'update pets set legs = null' },
    reporting: first.reporting,
    async fill(transaction) {
      answer = read('select sum(legs)::integer as legs from reporting.pets');
      await until(isWaitingForView);
      await sql`update pets set legs = 5`.execute(transaction);
    },
  });

  expect(await answer).toEqual([{ legs: 15 }]);
});

it('gives a function a new column', async () => {
  const wider = {
    ...petsWith,
    columns: { ...columns, pairs: ['integer', 'Its pairs of legs'] },
    query: sql`select *, legs / 2 as pairs from pets where legs >= pets_with.least`,
  };
  await upgrade(db, { ...first, reporting: [pets, wider] });

  expect(await read('select pairs from reporting.pets_with(4)')).toEqual([
    { pairs: 2 },
    { pairs: 2 },
  ]);
});

it('keeps the views when a migration fails', async () => {
  const broken = {
    ...first,
    migrations: { ...first.migrations, 2: 'alter table pets drop owner' },
  };

  await expect(upgrade(db, broken)).rejects.toThrow('column "owner"');
  expect(await read('select from reporting.pets')).toHaveLength(3);
});

it("names a user's view that depends on a reporting view, and does not drop it", async () => {
  await read('create view mine as select * from reporting.pets');

  await expect(upgrade(db, second)).rejects.toThrow('view mine depends on view reporting.pets');
  expect(await read('select from mine')).toHaveLength(3);
});
