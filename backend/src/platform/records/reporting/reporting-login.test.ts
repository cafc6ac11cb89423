import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { createTestDatabase } from '../../../../test/database.js';
import { newInstallation, startService } from '../../../../test/service.js';
import { connect } from '../../storage/database/connect.js';
import { ReportingLogin } from './reporting-login.js';

it('gets a new password from an ordinary owner, after a superuser has taken large objects away', async () => {
  const { settings, remove } = await newInstallation({}, createTestDatabase);
  const superuser = connect(settings.databaseUrl);
  const url = new URL(settings.databaseUrl);
  const name = url.pathname.slice(1);
  [url.username, url.password] = [`${name}_owner`, randomUUID()];
  const [database, owner] = [sql.id(name), sql.id(url.username)];
  await sql`
    create role ${owner} login createrole password ${sql.lit(url.password)};
    alter database ${database} owner to ${owner}`.execute(superuser);

  const service = await startService({ ...settings, databaseUrl: url.href });
  try {
    const login = service.app.get(ReportingLogin);
    const first = await login.ensure();
    await sql`
      revoke execute on function lo_creat, lo_create, lo_from_bytea from public`.execute(superuser);

    const renewed = await login.ensure({ newPassword: true });
    const reader = connect(renewed);
    const { rows } = await sql`select from rooms`.execute(reader).finally(() => reader.destroy());
    expect(renewed).not.toBe(first);
    expect(rows).toEqual([]);
  } finally {
    await service.stop();
    await sql`reassign owned by ${owner} to current_user; drop role ${owner}`.execute(superuser);
    await superuser.destroy();
    await remove();
  }
});
