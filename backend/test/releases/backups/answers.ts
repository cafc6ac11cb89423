import { dayInSingapore } from '#common/calendar';
import { Lists } from '../../../src/platform/api/listing/lists.js';
import { listPath, type Client } from '../../client.js';
import type { Service } from '../../service.js';

/** Sentences about the data, which a later release is free to word better. */
const WORDING = ['summary', 'sentence'];

/** The records of these commands have no history, and only the audit log shows them. */
const TRACES = ['RecordSignIn', 'RecordDownload'];

/** A history's changes by field, so that a later release may show more of them. */
function byField(changes: { field: string; before: unknown; after: unknown }[]) {
  return Object.fromEntries(changes.map(({ field, before, after }) => [field, { before, after }]));
}

/** An audit entry's counts of events, without their labels. */
function byType(counts: { type: string; count: number }[]) {
  return Object.fromEntries(counts.map(({ type, count }) => [type, count]));
}

/** Reads an answer in the form in which it is kept. */
export async function readAnswer(client: Client, path: string): Promise<unknown> {
  const text = JSON.stringify(await client.read(path), (key, value) => {
    if (WORDING.includes(key)) return undefined;
    if (key === 'changes') return byField(value);
    return key === 'counts' ? byType(value) : value;
  });
  return JSON.parse(text);
}

/** The lists that have a route, such as `{id}/restore`, by the OpenAPI document. */
export async function listsWithRoute(client: Client, route: string): Promise<string[]> {
  const { paths } = await client.read('openapi.json');
  const lists = Object.keys(paths).map((path) => path.split('/')[2]);
  return [...new Set(lists)].filter(
    (list) => paths[`/api/${list}`] && paths[`/api/${list}/${route}`],
  );
}

/** Every record, deleted ones too, with its history; the audit log; and the books. */
export async function readEveryAnswer({ admin, app }: Service, months: string[]) {
  const { paths } = await admin.read('openapi.json');
  const answers: Record<string, unknown> = {};
  const keep = async (path: string) => (answers[path] = await readAnswer(admin, path));

  // Other lists, such as vacancies, are computed from records by rules that a release may correct.
  const holdsRecords = (list: string) => list !== 'events' && paths[`/api/${list}/{id}`];

  for (const list of app.get(Lists).names.filter(holdsRecords)) {
    const rows = await admin.read(list);
    // Each record's own answer has the other fields.
    answers[list] = rows.map(({ id }) => ({ id }));
    for (const { id, resource = list } of rows) {
      await keep(`${list}/${id}`);
      if (paths[`/api/${resource}/{id}/history`]) await keep(`${resource}/${id}/history`);
      if (list === 'tenancies') await keep(`${list}/${id}/statement`);
    }
  }

  // Up to today, because the test that reads the log later adds a sign-in.
  const entries = await keep(listPath('events', { filter: { to: dayInSingapore() } }));
  for (const { id, command, is_batch } of entries) {
    if (is_batch || TRACES.includes(command)) await keep(`events/${id}/records`);
  }

  for (const path of ['settings', 'settings/logo', 'settings/history']) await keep(path);
  for (const month of months) {
    await keep(`reports/journal?month=${month}`);
    await keep(`reports/trial-balance?month=${month}`);
  }
  return answers;
}
