import { setTimeout as sleep } from 'node:timers/promises';
import { dayInSingapore } from '#common/calendar';
import { monthOf, shiftMonth } from '#common/months';
import { bodyOf } from './client.js';
import { formatInteger, percentile, type ResultRow } from './results.js';
import { forBoth, type BySize, type Product } from './product.js';
import { editOf, randomRoomPicker } from './throughput.js';

const MAX_PREVIEW_MS = 300;
const PREVIEWS = 5;
const MAX_RUN_MS = 10_000;
export const MAX_SAVE_MS = 250;
const SAVE_INTERVAL_MS = 100;
const MIN_EVENTS_PER_SECOND = 10_000;
const MAX_MEGABYTES = 400;

export const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;

export const nextMonth = () => shiftMonth(monthOf(dayInSingapore()), 1);

async function previewRent(product: Product): Promise<number> {
  const client = await product.signIn();
  const body = { month: nextMonth(), dry_run: true };
  const times: number[] = [];
  while (times.length < PREVIEWS) {
    times.push((await client.send({ method: 'POST', path: '/api/rent-runs', body })).ms);
  }
  return percentile(times, 0.5);
}

/** Bills next month, while a colleague keeps saving. */
async function runRent(product: Product) {
  const client = await product.signIn();
  const anyRoom = await randomRoomPicker(client);
  const month = nextMonth();

  let isOver = false;
  async function keepSaving() {
    let longest = 0;
    while (!isOver) {
      longest = Math.max(longest, (await client.send(editOf(anyRoom()))).ms);
      await sleep(SAVE_INTERVAL_MS);
    }
    return longest;
  }

  const running = client.send({ method: 'POST', path: '/api/rent-runs', body: { month } });
  const [run, save] = await Promise.all([running.finally(() => (isOver = true)), keepSaving()]);

  const { count } = bodyOf(run) as { count: number };
  const text = `${formatInteger(count)} invoices in ${seconds(run.ms)}, longest save ${formatInteger(save)} ms`;
  return { text, isMet: run.ms < MAX_RUN_MS && save < MAX_SAVE_MS };
}

export async function* rentRun(products: BySize<Product>): AsyncGenerator<ResultRow> {
  const preview = await forBoth(products, previewRent);
  yield {
    work: "A rent run's preview, the median of five",
    small: `${formatInteger(preview.small)} ms`,
    large: `${formatInteger(preview.large)} ms`,
    target: `Under ${MAX_PREVIEW_MS} ms`,
    isMet: preview.large < MAX_PREVIEW_MS,
  };

  const { small, large } = await forBoth(products, runRent);
  yield {
    work: 'A rent run, while a colleague saves',
    small: small.text,
    large: large.text,
    target: `Under ${MAX_RUN_MS / 1000} s, saves under ${MAX_SAVE_MS} ms`,
    isMet: large.isMet,
  };
}

export function memoryResult(work: string, { small, large }: BySize<number>): ResultRow {
  return {
    work,
    small: `${formatInteger(small)} MB`,
    large: `${formatInteger(large)} MB`,
    target: `Under ${MAX_MEGABYTES} MB`,
    isMet: large > 0 && large < MAX_MEGABYTES,
  };
}

/** Runs after the other measures, because it reports the server's peak memory. */
export async function* memory(products: BySize<Product>): AsyncGenerator<ResultRow> {
  const peaks = await forBoth(products, async (product) => {
    const client = await product.signIn();
    await client.send({ path: '/api/exports/invoices?format=xlsx' });
    await client.send({ path: '/api/exports/tenants?format=csv' });
    await client.send({ path: '/api/reports/journal/export?format=xlsx' });
    return product.server.peakMegabytes();
  });
  yield memoryResult(
    "The server's memory, with exports of all invoices, all tenants and a month's journal",
    peaks,
  );
}

/** The whole command is timed, with its start. */
async function runRebuild(product: Product) {
  const start = performance.now();
  const command = product.run('rebuild');
  const events = Number(
    (await command.waitForOutput(/rebuilt \(([\d,]+) events/)).replaceAll(',', ''),
  );
  const ms = performance.now() - start;
  await command.exited;

  const rate = events / (ms / 1000);
  const text = `${formatInteger(events)} events in ${seconds(ms)}: ${formatInteger(rate)} a second`;
  return { rate, text, megabytes: command.peakMegabytes() };
}

/** Every table that the log fills has the column `deleted_with`. */
async function emptyReadTables(product: Product): Promise<void> {
  const [tables] = await product.query<{ names: string }>(`
    select string_agg(quote_ident(table_name), ', ') as names from information_schema.columns
    where table_schema = 'public' and column_name = 'deleted_with'`);
  await product.query(`truncate ${tables?.names}`);
}

function rebuildResult(work: string, { small, large }: BySize<{ rate: number; text: string }>) {
  return {
    work,
    small: small.text,
    large: large.text,
    target: `${formatInteger(MIN_EVENTS_PER_SECOND)} events a second`,
    isMet: large.rate >= MIN_EVENTS_PER_SECOND,
  };
}

export async function* rebuild(products: BySize<Product>): AsyncGenerator<ResultRow> {
  const inPlace = await forBoth(products, runRebuild);
  yield rebuildResult('A rebuild of tables that are right', inPlace);

  await forBoth(products, emptyReadTables);
  const fromEmpty = await forBoth(products, runRebuild);
  yield rebuildResult('A rebuild of empty tables', fromEmpty);

  const peak = (size: 'small' | 'large') =>
    Math.max(inPlace[size].megabytes, fromEmpty[size].megabytes);
  yield memoryResult("The rebuild's memory", { small: peak('small'), large: peak('large') });
}
