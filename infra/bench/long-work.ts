import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { dayInSingapore } from '../../common/calendar.js';
import { monthOf, shiftMonth } from '../../common/months.js';
import { openEmbeddedPostgres } from '../postgres/index.js';
import { bodyOf } from './client.js';
import { whole, type Figure } from './figures.js';
import { forBoth, type BySize, type Product } from './product.js';
import { SLOWEST_SCREEN_MS } from './screens.js';
import { editOf, someRooms } from './throughput.js';

const SLOWEST_RUN_MS = 10_000;
const SLOWEST_SAVE_MS = 250;
const BETWEEN_SAVES_MS = 100;
const LEAST_EVENTS_A_SECOND = 20_000;
const MOST_MEGABYTES = 400;

const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;

const nextMonth = () => shiftMonth(monthOf(dayInSingapore()), 1);

async function previewRent(product: Product): Promise<number> {
  const client = await product.signIn();
  const body = { month: nextMonth(), dry_run: true };
  return (await client.send({ method: 'POST', path: '/api/rent-runs', body })).ms;
}

/** Bills next month, while a colleague keeps saving. */
async function runRent(product: Product) {
  const client = await product.signIn();
  const anyRoom = await someRooms(client);
  const month = nextMonth();

  let isOver = false;
  async function keepSaving() {
    let longest = 0;
    while (!isOver) {
      longest = Math.max(longest, (await client.send(editOf(anyRoom()))).ms);
      await sleep(BETWEEN_SAVES_MS);
    }
    return longest;
  }

  const running = client.send({ method: 'POST', path: '/api/rent-runs', body: { month } });
  const [run, save] = await Promise.all([running.finally(() => (isOver = true)), keepSaving()]);

  const { count } = bodyOf(run) as { count: number };
  const text = `${whole(count)} invoices in ${seconds(run.ms)}, longest save ${whole(save)} ms`;
  return { text, isMet: run.ms < SLOWEST_RUN_MS && save < SLOWEST_SAVE_MS };
}

export async function* rentRun(products: BySize<Product>): AsyncGenerator<Figure> {
  const preview = await forBoth(products, previewRent);
  yield {
    work: "A rent run's preview, once",
    small: `${whole(preview.small)} ms`,
    large: `${whole(preview.large)} ms`,
    target: `Under ${SLOWEST_SCREEN_MS} ms`,
    isMet: preview.large < SLOWEST_SCREEN_MS,
  };

  const { small, large } = await forBoth(products, runRent);
  yield {
    work: 'A rent run, while a colleague saves',
    small: small.text,
    large: large.text,
    target: `Under ${SLOWEST_RUN_MS / 1000} s, saves under ${SLOWEST_SAVE_MS} ms`,
    isMet: large.isMet,
  };
}

function memoryFigure(work: string, { small, large }: BySize<number>): Figure {
  return {
    work,
    small: `${whole(small)} MB`,
    large: `${whole(large)} MB`,
    target: `Under ${MOST_MEGABYTES} MB`,
    isMet: large > 0 && large < MOST_MEGABYTES,
  };
}

/** It comes after the other work, since it gives the most that the server has ever held. */
export async function* memory(products: BySize<Product>): AsyncGenerator<Figure> {
  const peaks = await forBoth(products, async (product) => {
    const client = await product.signIn();
    await client.send({ path: '/api/exports/invoices?format=xlsx' });
    await client.send({ path: '/api/exports/tenants?format=csv' });
    await client.send({ path: '/api/reports/journal/export?format=xlsx' });
    return product.server.peakMegabytes();
  });
  yield memoryFigure(
    "The server's memory, with exports of all invoices, all tenants and a month's journal",
    peaks,
  );
}

/** The whole command is timed, with its start. */
async function runRebuild(product: Product) {
  const start = performance.now();
  const command = product.run('rebuild');
  const events = Number((await command.prints(/rebuilt \(([\d,]+) events/)).replaceAll(',', ''));
  const ms = performance.now() - start;
  await command.exited;

  const rate = events / (ms / 1000);
  const text = `${whole(events)} events in ${seconds(ms)}: ${whole(rate)} a second`;
  return { rate, text, megabytes: command.peakMegabytes() };
}

/** Every table that the log fills has the column `deleted_with`. */
async function emptyReadTables({ dataDir }: Product): Promise<void> {
  const database = await openEmbeddedPostgres(dataDir);
  const client = new pg.Client(database.url);
  try {
    await client.connect();
    const { rows } = await client.query<{ names: string }>(`
      select string_agg(quote_ident(table_name), ', ') as names from information_schema.columns
      where table_schema = 'public' and column_name = 'deleted_with'`);
    await client.query(`truncate ${rows[0]?.names}`);
  } finally {
    await client.end();
    await database.release();
  }
}

function rebuildFigure(work: string, { small, large }: BySize<{ rate: number; text: string }>) {
  return {
    work,
    small: small.text,
    large: large.text,
    target: `${whole(LEAST_EVENTS_A_SECOND)} events a second`,
    isMet: large.rate >= LEAST_EVENTS_A_SECOND,
  };
}

export async function* rebuild(products: BySize<Product>): AsyncGenerator<Figure> {
  const inPlace = await forBoth(products, runRebuild);
  yield rebuildFigure('A rebuild of tables that are right', inPlace);

  await forBoth(products, emptyReadTables);
  const anew = await forBoth(products, runRebuild);
  yield rebuildFigure('A rebuild of empty tables', anew);

  const peak = (size: 'small' | 'large') => Math.max(inPlace[size].megabytes, anew[size].megabytes);
  yield memoryFigure("The rebuild's memory", { small: peak('small'), large: peak('large') });
}
