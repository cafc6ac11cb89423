import { sql } from 'kysely';
import { SetupError } from '../../errors.js';
import type { Db } from './tables.js';

/** SQL scripts by name. They run in the order of their names. */
export type Migrations = Record<string, string>;

/**
 * Runs the pending migrations. It uses the table of Kysely's migrator, but not the migrator itself,
 * which cannot share a transaction with the re-creation of the reporting views.
 */
export async function migrate(transaction: Db, migrations: Migrations): Promise<void> {
  await sql`
    create table if not exists kysely_migration (name text primary key, timestamp text not null)
  `.execute(transaction);

  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(
    transaction,
  );
  const done = rows.map(({ name }) => name);
  if (done.some((name) => !Object.hasOwn(migrations, name))) {
    throw new SetupError('This database was upgraded by a newer Roomledger; run that version.');
  }

  const pending = Object.entries(migrations).filter(([name]) => !done.includes(name));
  for (const [name, script] of pending.sort(([one], [other]) => (one < other ? -1 : 1))) {
    await sql.raw(script).execute(transaction);
    await sql`insert into kysely_migration values (${name}, ${new Date().toISOString()})`.execute(
      transaction,
    );
  }
}
