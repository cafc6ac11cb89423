import { randomBytes } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { Database } from '../../storage/database/connect.js';
import type { Db } from '../../storage/database/tables.js';
import { SetupError } from '../../errors.js';
import { FileStore } from '../../storage/files/file-store.js';
import { SETTINGS, type ServiceSettings } from '../../service-settings.js';
import { scramVerifier } from './scram.js';
import { SCHEMA } from './statements.js';

const PASSWORD_FILE = 'secrets/reporting-login';
/** Distinguishes our role from another of the same name, whose password must not be changed. */
const ROLE_COMMENT = "Reads Roomledger's reporting schema";

/** The functions by which anybody may store data, in a large object. */
const LARGE_OBJECT_FUNCTIONS = ['lo_creat(integer)', 'lo_create(oid)', 'lo_from_bytea(oid, bytea)'];

/** A database login that can read the `reporting` schema, and nothing else. */
@Injectable()
export class ReportingLogin {
  constructor(
    private readonly db: Database,
    private readonly files: FileStore,
    @Inject(SETTINGS) private readonly settings: ServiceSettings,
  ) {}

  /** Creates the login if it is missing, and returns its connection string. */
  async ensure({ newPassword = false } = {}): Promise<string> {
    const { role, database } = await this.names();

    const password = await this.db.transaction().execute(async (transaction) => {
      await sql`select pg_advisory_xact_lock(hashtext(${role}))`.execute(transaction);
      await createRole(transaction, role);
      await restrictRole(transaction, role, database);
      await revokeLargeObjects(transaction);

      const kept = await this.password(newPassword);
      await sql`alter role ${sql.id(role)} login password ${sql.lit(scramVerifier(kept))}`.execute(
        transaction,
      );
      return kept;
    });

    if (newPassword) await this.endSessions(role);
    return connectionString(this.settings.databaseUrl, { role, password, database });
  }

  /** A role belongs to the whole server, which may hold several installations. */
  private names() {
    return this.db
      .selectNoFrom([
        sql<string>`current_database()`.as('database'),
        sql<string>`(current_database() || '_reporting')::name`.as('role'),
      ])
      .executeTakeFirstOrThrow();
  }

  /** The password is in the file store, so that it is backed up and survives a new database. */
  private async password(isNew: boolean): Promise<string> {
    if (isNew) await this.files.remove(PASSWORD_FILE);

    const fresh = Buffer.from(randomBytes(24).toString('hex'));
    return (await this.files.writeIfAbsent(PASSWORD_FILE, fresh)).toString();
  }

  /**
   * Ends the role's sessions if this user has the privilege. Otherwise they last until they
   * disconnect.
   */
  private async endSessions(role: string): Promise<void> {
    await sql`
      select pg_terminate_backend(pid) from pg_stat_activity
      where usename = ${role} and pg_has_role('pg_signal_backend', 'usage')`.execute(this.db);
  }
}

async function createRole(transaction: Db, role: string): Promise<void> {
  const { rows } = await sql<{ mark: string | null }>`
    select shobj_description(oid, 'pg_authid') as mark from pg_roles where rolname = ${role}
  `.execute(transaction);

  if (rows.length === 0) {
    await sql`
      create role ${sql.id(role)} connection limit 20;
      comment on role ${sql.id(role)} is ${sql.lit(ROLE_COMMENT)}`.execute(transaction);
  } else if (rows[0]?.mark !== ROLE_COMMENT) {
    throw new SetupError(`PostgreSQL has a role ${role} that Roomledger did not make; rename it.`);
  }
}

/** A session can undo the settings, so only the privileges restrict the role. */
async function restrictRole(
  transaction: Db,
  roleName: string,
  databaseName: string,
): Promise<void> {
  const [role, database, schema] = [sql.id(roleName), sql.id(databaseName), sql.id(SCHEMA)];
  await sql`
    grant connect on database ${database} to ${role};
    grant usage on schema ${schema} to ${role};

    revoke temporary on database ${database} from public;
    revoke create on schema public from public;

    alter role ${role} set search_path = ${schema};
    alter role ${role} set timezone = 'Asia/Singapore';
    alter role ${role} set default_transaction_read_only = on;
    alter role ${role} set idle_in_transaction_session_timeout = '1min'`.execute(transaction);
}

/**
 * Only a superuser's revoke has any effect. Anybody else gets a warning, or, once a superuser has
 * revoked the right, an error.
 */
async function revokeLargeObjects(transaction: Db): Promise<void> {
  const { rows } = await sql<{ maker: string }>`
    select maker from unnest(${LARGE_OBJECT_FUNCTIONS}::text[]) as maker
    where has_function_privilege('public', maker, 'execute')`.execute(transaction);

  for (const { maker } of rows) {
    await sql`revoke execute on function ${sql.raw(maker)} from public`.execute(transaction);
  }
}

function connectionString(own: string, login: Record<'role' | 'password' | 'database', string>) {
  const url = new URL(own);
  url.pathname = `/${encodeURIComponent(login.database)}`;
  for (const name of ['user', 'password', 'sslcert', 'sslkey']) url.searchParams.delete(name);

  if (url.host) {
    url.username = encodeURIComponent(login.role);
    url.password = login.password;
  } else {
    url.searchParams.set('user', login.role);
    url.searchParams.set('password', login.password);
  }
  return url.href;
}
