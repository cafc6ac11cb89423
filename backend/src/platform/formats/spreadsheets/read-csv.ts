import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseSync } from 'csv-parse/sync';
import { unguardFormula } from './formula-guard.js';
import {
  MAX_ROWS_READ,
  normalizeRow,
  tooLarge,
  tooManyRows,
  unreadable,
  type Row,
} from './sheet.js';

const DELIMITERS = [',', ';', '\t', '|'];
const CHUNK_BYTES = 64 * 1024;
const MAX_LINE_BYTES = 1024 * 1024;

/** Excel's `sep=` line, which names the delimiter and is not a row. */
const DELIMITER_LINE = /^"?sep=(.)"?[,;\t]*\r?\n/i;

const LENIENT: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
};

/**
 * Scores a delimiter by the most cells that it gives in rows of equal width. The detection in
 * csv-parse and Papa Parse is misled by title rows and decimal commas.
 */
function scoreOf(sample: string, delimiter: string): number {
  const records = parseSync(sample, { ...LENIENT, delimiter, skip_records_with_error: true });

  const scores = new Map<number, number>();
  for (const { length } of records) scores.set(length, (scores.get(length) ?? 0) + length - 1);
  return Math.max(0, ...scores.values());
}

function guessDelimiter(text: string): string {
  const scores = DELIMITERS.map((delimiter) => scoreOf(text.slice(0, CHUNK_BYTES / 4), delimiter));
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** Yields to the event loop between chunks, so that other requests are served. */
async function* chunksOf(text: string): AsyncGenerator<Buffer> {
  const bytes = Buffer.from(text);
  let line = 0;

  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    const slice = bytes.subarray(start, start + CHUNK_BYTES);
    line = slice.includes('\n') || slice.includes('\r') ? 0 : line + CHUNK_BYTES;
    if (line > MAX_LINE_BYTES) throw tooLarge('The file has a line of over a million characters');

    yield slice;
    await setImmediate();
  }
}

export async function readCsv(whole: string): Promise<Row[]> {
  const [named = '', delimiter = guessDelimiter(whole)] = DELIMITER_LINE.exec(whole) ?? [];
  const rows: Row[] = [];
  let number = 0;

  const keep = (cells: string[]) => {
    const row = normalizeRow({
      number: ++number,
      cells: cells.map(unguardFormula),
      width: cells.length,
    });
    if (row && rows.push(row) > MAX_ROWS_READ) throw tooManyRows();
    return null;
  };

  try {
    const parser = parse({ ...LENIENT, delimiter, on_record: keep });
    await pipeline(Readable.from(chunksOf(whole.slice(named.length))), parser.resume());
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw unreadable(
      `Row ${number + 1} has a quotation mark that is not closed where its cell ends`,
    );
  }
  return rows;
}
