import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { availableParallelism, cpus, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { resolveUserPath } from '../cli/settings.js';
import { scripts } from './browser.js';
import { printResult, printRow, formatInteger, type ResultRow } from './results.js';
import { memory, rebuild, rentRun } from './batch-work.js';
import { besideRelease } from './earlier-release.js';
import { email } from './email.js';
import { fitOutLists } from './fit-out-lists.js';
import { portal } from './portal.js';
import { buildPortfolio } from './portfolio/index.js';
import { forBoth, Product, type BySize } from './product.js';
import { receipts } from './receipts.js';
import { screens } from './screens.js';
import { throughput } from './throughput.js';

type Measure = (products: BySize<Product>, browser: string) => AsyncGenerator<ResultRow>;

const MEASURES: Record<string, Measure> = {
  screens,
  'fit-out': fitOutLists,
  portal,
  throughput,
  receipts,
  'rent-run': rentRun,
  memory,
  email,
  rebuild,
  scripts,
};

const ROOMS = { small: 1000, large: 10_000 };

function readOptions(args: string[]) {
  const options = {
    beside: { type: 'string' },
    keep: { type: 'string' },
    only: { type: 'string' },
    small: { type: 'boolean' },
  } as const;
  const { beside, keep, only, small } = parseArgs({ args, options }).values;

  const names = Object.keys(MEASURES);
  const chosen = only?.split(',') ?? names;
  if (!chosen.every((name) => names.includes(name))) {
    throw new Error(`--only takes some of: ${names.join(',')}`);
  }
  const measures = names.flatMap((name) => (chosen.includes(name) && MEASURES[name]) || []);
  if (beside) measures.push(besideRelease(resolveUserPath(beside)));
  const rooms = small ? { ...ROOMS, large: ROOMS.small } : ROOMS;
  return { keep: keep && resolveUserPath(keep), measures, rooms };
}

/** A run changes its data, so it works on a copy of the portfolio cached in `cacheDir`. */
async function portfolioOf(rooms: number, cacheDir: string, scratch: string): Promise<string> {
  const original = join(cacheDir, `${rooms}-rooms`);
  if (!existsSync(original)) {
    const unfinished = `${original}-unfinished`;
    await rm(unfinished, { recursive: true, force: true });
    await mkdir(unfinished, { recursive: true });
    await buildPortfolio(unfinished, rooms);
    await rename(unfinished, original);
  }

  // Node's own copy would lose the files' owner, which PostgreSQL checks.
  const copy = join(scratch, randomUUID());
  execFileSync('cp', ['-a', original, copy]);
  return copy;
}

function printHeading(rooms: BySize<number>): void {
  const hardware = `${availableParallelism()} cores of ${cpus()[0]?.model}`;
  console.log(
    `\n${hardware}, ${formatInteger(totalmem() / 2 ** 30)} GiB, Node ${process.version}\n`,
  );
  printRow(
    'Work',
    `${formatInteger(rooms.small)} rooms`,
    `${formatInteger(rooms.large)} rooms`,
    'Target',
    '',
  );
  printRow('-', '-', '-', '-', '-');
}

/** Prints a table in Markdown. A missed target is a result, and not a failure. */
export async function runBenchmark(args: string[], browser: string): Promise<void> {
  const { keep, measures, rooms } = readOptions(args);
  const scratch = await mkdtemp(join(tmpdir(), 'roomledger-bench-'));
  const running: Product[] = [];

  try {
    const folders = await forBoth(rooms, (count) => portfolioOf(count, keep ?? scratch, scratch));
    const products = await forBoth(folders, async (folder) => {
      const product = new Product(folder);
      running.push(product);
      await product.url();
      return product;
    });

    printHeading(rooms);
    for (const measure of measures) {
      for await (const row of measure(products, browser)) printResult(row);
    }
  } finally {
    await Promise.all(running.map((product) => product.server.stop()));
    await rm(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}
