import { readFileSync } from 'node:fs';
import pg from 'pg';
import { ReportingLogin } from '../src/platform/records/reporting/reporting-login.js';

export const REPORTING_DOC = readFileSync(
  new URL('../../docs/reporting.md', import.meta.url),
  'utf8',
);

/** The queries in the documentation, by their headings. */
export const EXAMPLE_QUERIES = Object.fromEntries(
  [...REPORTING_DOC.matchAll(/^### (.+)\n[^#]*?```sql\n([^`]+)```/gm)].map(([, title, query]) => [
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
