import { randomUUID } from 'node:crypto';
import pg from 'pg';

export async function onServer<T>(work: (client: pg.Client) => Promise<T>) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}

/** Makes a database on the test run's PostgreSQL server: an empty one, or a copy of a template. */
export async function createTestDatabase(template = 'template1') {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await onServer((server) => server.query(`create database ${name} template ${template}`));

  const url = new URL(process.env.TEST_DATABASE_URL);
  url.pathname = `/${name}`;
  const drop = () =>
    onServer(async (server) => {
      await server.query(`drop database ${name} with (force)`);
      await server.query(`drop role if exists ${name}_reporting`);
    });
  return { name, url: url.href, drop };
}
