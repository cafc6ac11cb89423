import { fork } from 'node:child_process';
import { setImmediate } from 'node:timers/promises';
import { TABLE_LIMITS } from '../../../../common/tables.js';
import { UNCALCULATED } from './cells.js';
import {
  MOST_ROWS_READ,
  tidyRow,
  tooLarge,
  tooManyRows,
  unreadable,
  type Row,
  type Sheet,
} from './sheet.js';

export interface WorkbookTask {
  content: Uint8Array | string;
  mostRows: number;
  mostColumns: number;
  /** The text for a formula with no stored value. */
  uncalculated: string;
}

export type WorkbookAnswer = { sheets: Sheet[] } | { fault: 'rows' | 'password' | 'damaged' };

const PARSER = new URL('./workbook-process.js', import.meta.url);
const PARSER_MEGABYTES = 1024;
const PARSER_SECONDS = 120;

/** The parser cannot pause and keeps a whole workbook in memory, so it gets a process of its own. */
function parseApart(task: WorkbookTask): Promise<WorkbookAnswer> {
  const parser = fork(PARSER, {
    execArgv: [`--max-old-space-size=${PARSER_MEGABYTES}`],
    env: {},
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    timeout: PARSER_SECONDS * 1000,
  });

  return new Promise((resolve, reject) => {
    parser.once('message', (answer) => {
      resolve(answer as WorkbookAnswer);
      parser.kill();
    });
    parser.once('close', () =>
      reject(tooLarge('The workbook is too large to read. Save it as CSV')),
    );
    parser.on('error', reject);
    parser.send(task);
  });
}

let lastInLine: Promise<unknown> = Promise.resolve();

/** One at a time, which bounds the memory that they take together. */
function parseInTurn(task: WorkbookTask): Promise<WorkbookAnswer> {
  const answer = lastInLine.then(() => parseApart(task));
  lastInLine = answer.then(
    () => undefined,
    () => undefined,
  );
  return answer;
}

async function tidySheet({ name, rows }: Sheet): Promise<Sheet> {
  const tidied: Row[] = [];

  for (const [index, given] of rows.entries()) {
    const row = tidyRow(given);
    if (row) tidied.push(row);
    if (index % 1000 === 999) await setImmediate();
  }
  return { name, rows: tidied };
}

export async function readWorkbook(content: Buffer | string): Promise<Sheet[]> {
  const limits = { mostRows: MOST_ROWS_READ, mostColumns: TABLE_LIMITS.columns };
  const answer = await parseInTurn({ content, ...limits, uncalculated: UNCALCULATED });
  if ('sheets' in answer) return Promise.all(answer.sheets.map(tidySheet));

  if (answer.fault === 'rows') throw tooManyRows();
  throw unreadable(
    answer.fault === 'password'
      ? 'The workbook is protected by a password. Save a copy without one'
      : 'The file is not a workbook, or it is damaged',
  );
}
