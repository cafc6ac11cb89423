import { sql } from 'kysely';
import { createTestDatabase } from '../../../test/database.js';
import { connect } from '../storage/database/connect.js';
import { toSearchForm, searchTextInSql } from './search-text.js';

let database, db;

beforeAll(async () => {
  database = await createTestDatabase();
  db = connect(database.url);
});

afterAll(async () => {
  await db.destroy();
  await database.drop();
});

it.each([
  ['Marina COURT 100%', 'marina court 100%'],
  ['Nguyễn Thị Hồng', 'nguyen thi hong'],
  ['Weiß O’Brien, Łukasz Đặng', 'weiss obrien, lukasz dang'],
  ['陈美玲 முருகன்', '陈美玲 முருகன்'],
])('folds %s alike in the service and in a query', async (text, folded) => {
  const { rows } = await sql`select ${searchTextInSql(sql`${text}::text`)} as folded`.execute(db);

  expect(toSearchForm(text)).toBe(folded);
  expect(rows).toEqual([{ folded }]);
});
