import { readFileSync } from 'node:fs';
import pg from 'pg';
import { ReportingLogin } from '../src/platform/records/reporting/reporting-login.js';

const readDoc = (name) =>
  readFileSync(new URL(`../../docs/reference/${name}`, import.meta.url), 'utf8');

export const REPORTING_DOC = readDoc('reporting.md');

/** The queries in the documentation, by the comments above them. */
export const EXAMPLE_QUERIES = Object.fromEntries(
  [...readDoc('examples.sql').matchAll(/^-- (.+)\n(select[^;]+;)/gm)].map(([, title, query]) => [
    title,
    query,
  ]),
);

/** A session of the reporting login. Values come as the text that `psql` would show. */
export async function connectReader({ app }) {
  const url = await app.get(ReportingLogin).ensure();
  const client = new pg.Client({ connectionString: url, types: { getTypeParser: () => String } });
  await client.on('error', () => undefined).connect();

  return {
    url,
    read: async (query) => (await client.query(query)).rows,
    close: () => client.end(),
  };
}
