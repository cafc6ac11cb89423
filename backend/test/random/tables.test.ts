import * as xlsx from '@e965/xlsx';
import fc from 'fast-check';
import { addDays, dayInSingapore, formatDay, isDay } from '#common/calendar';
import { IMPORTABLE } from '#common/imports';
import { RequestError } from '#platform/errors';
import {
  CellError,
  findDataRange,
  numberReader,
  readDay,
  readSheets,
} from '#platform/formats/spreadsheets';

import { formWith } from '../sample-files.js';
import { useService } from '../service.js';
import { fixture, statementsOf } from '../statements.js';

const SEED = Number(process.env.TEST_SEED ?? 2026);
const check = (property, numRuns) =>
  fc.assert(property, { seed: SEED, numRuns, endOnFailure: true });

const service = useService();
const { preview, send } = statementsOf(service);

const oneOf = (text) => fc.constantFrom(...text.split('|'));
const piece = oneOf(
  '0|1|12|31|99|000|2026|1899|46085|1e9|E+03|.|,|-|+|(|)|/|:| |T|Z|+0800|pm|Mar|S$|USD|CR|DR|٣|１|"|\n|\0|\ud800',
);
const word = oneOf(
  '|03/03/2026|2026-03-31T16:30Z|1,450.00|-20|0|99999999999|Pending|Held|OUT|SGD|RL00001B|Opening balance|Total|#REF!|__proto__|a@example.com|MB1|CMR01',
);
/** A pattern that backtracks would take minutes over one of these. */
const longRun = fc
  .tuple(piece, oneOf(' |-|1|,|(|1,|. '), piece)
  .map(([start, middle, end]) => `${start}${middle.repeat(30_000)}${end}`);
const cell = fc.oneof(
  { weight: 40, arbitrary: word },
  { weight: 20, arbitrary: fc.array(piece, { maxLength: 9 }).map((pieces) => pieces.join('')) },
  { weight: 5, arbitrary: fc.string({ unit: 'binary' }) },
  { weight: 5, arbitrary: fc.double({ noNaN: true, noDefaultInfinity: true }) },
  { weight: 1, arbitrary: longRun },
);

const day = fc.integer({ min: 0, max: 20_000 }).map((days) => addDays('2000-01-01', days));
const cents = fc.integer({ min: -999_999_999, max: 999_999_999 }).filter(Boolean);
const csvOf = (rows) =>
  rows.map((row) => row.map((one) => `"${String(one).replaceAll('"', '""')}"`).join()).join('\n');

/** A file with some of its bytes cut out, and something else in their place. */
const damaged = (files) =>
  fc
    .tuple(files, fc.array(fc.tuple(fc.nat(), fc.nat(12), cell), { maxLength: 3 }))
    .map(([file, edits]) =>
      edits.reduce((bytes, [place, length, put]) => {
        const at = place % (bytes.length + 1);
        return Buffer.concat([
          bytes.subarray(0, at),
          Buffer.from(`${put}`),
          bytes.subarray(at + length),
        ]);
      }, Buffer.from(file)),
    );

const rowsUnder = (headers) =>
  fc
    .tuple(headers, fc.array(fc.array(cell, { minLength: 2, maxLength: 8 }), { maxLength: 5 }))
    .map(([header, rows]) => [header, ...rows]);

const workbookOf = (rows) => {
  const short = rows.map((row) => row.map((one) => (one.length > 999 ? one.slice(0, 999) : one)));
  const book = xlsx.utils.book_new(xlsx.utils.aoa_to_sheet(short));
  return xlsx.write(book, { type: 'buffer', bookType: 'xlsx' });
};

/** Workbooks are few, since each takes a process. */
const filesOf = (tables, samples) =>
  fc.oneof(
    { weight: 12, arbitrary: tables.map(csvOf) },
    { weight: 12, arbitrary: damaged(samples) },
    { weight: 1, arbitrary: damaged(tables.map(workbookOf)) },
  );

function expectResultOrRefusal({ status, body }) {
  expect([200, 201, 400, 413, 415]).toContain(status);
  if (status >= 400) expect(body.message ?? body.errors[0].message).toMatch(/\w+ \w+/);
}

describe('a cell', () => {
  it.each([
    ['day', (one) => readDay(one), isDay],
    ['number', (one) => numberReader([one])(one), (value) => !Number.isNaN(value)],
  ])('gives a %s, nothing, or the reason why not', (_, read, isRight) => {
    const outcome = (one) => {
      try {
        return read(one) === undefined || isRight(read(one));
      } catch (error) {
        return error instanceof CellError;
      }
    };
    check(
      fc.property(cell, (one) => expect(outcome(one)).toBe(true)),
      5000,
    );
  });

  it('gives back a day however it is written, and in whichever time zone', () => {
    const [minute, quarters] = [fc.nat(1439), fc.integer({ min: -48, max: 56 })];
    const property = fc.property(day, minute, quarters, (meant, minutes, offset) => {
      const instant = Date.parse(`${meant}T00:00+08:00`) + minutes * 60_000;
      const clock = new Date(instant + offset * 900_000).toISOString().slice(0, 19);
      const zone = `${offset < 0 ? '-' : '+'}${new Date(Math.abs(offset) * 900_000).toISOString().slice(11, 16)}`;

      for (const written of [
        formatDay(meant),
        meant.split('-').reverse().join('/'),
        meant.replaceAll('-', ''),
        clock + zone,
        `${clock.replace('T', ' ')} ${zone.replace(':', '')}`,
      ]) {
        expect(readDay(written)).toBe(meant);
      }
    });
    check(property, 1000);
  });

  it('gives back an amount however it is written', () => {
    const locale = oneOf('en-SG|de-DE|fr-FR|de-CH');
    const minus = oneOf('-#|(#)|#-|# DR|-S$#|SGD -#');
    const property = fc.property(cents, locale, minus, (amount, place, negative) => {
      const digits = (Math.abs(amount) / 100).toLocaleString(place, { minimumFractionDigits: 2 });
      const written = amount < 0 ? negative.split('#').join(digits) : digits;
      expect(numberReader([written])(written)).toBe(amount / 100);
    });
    check(property, 1000);
  });
});

describe('a file', () => {
  it('gives a table, or the reason why not', () => {
    const tables = rowsUnder(fc.array(cell)).map(csvOf);
    const property = fc.asyncProperty(fc.oneof(damaged(tables), fc.uint8Array()), async (bytes) => {
      const outcome = await readSheets(Buffer.from(bytes))
        .then((sheets) => findDataRange(sheets, (key) => key === 'total'))
        .catch((error) => error);
      expect(outcome instanceof RequestError || Array.isArray(outcome.rows)).toBe(true);
    });
    return check(property, 500);
  });

  it('is imported as a statement, or refused with the reason', () => {
    const header = fc.oneof(
      oneOf('Amount|Debit|Credit|Balance|Opening Balance|Status|+/-|Currency|Fee|Remarks|'),
      cell.map(String),
    );
    const tables = rowsUnder(
      fc.array(header).map((more) => ['Date', 'Description', 'Amount', ...more]),
    );
    const samples = fc.oneof(
      oneOf('dbs-2026|dbs-older|ocbc-business|ocbc-older').map((name) =>
        fixture(`bank/${name}.csv`),
      ),
      oneOf('cancelled|fee-column|no-header|sign-column|negative-withdrawal').map((name) =>
        fixture(`bank-awkward/${name}.csv`),
      ),
    );
    const role = oneOf('date|description|amount|debit|direction|fee|ignore|answers');
    const mapping = fc.oneof(
      fc.constant(undefined),
      fc.dictionary(role, fc.oneof(header, fc.array(header), fc.jsonValue()), { maxKeys: 3 }),
    );

    const property = fc.asyncProperty(filesOf(tables, samples), mapping, async (file, mapping) =>
      expectResultOrRefusal(await send(file, { mapping })),
    );
    return check(property, 250);
  });

  it.each(IMPORTABLE)('is imported as %s, or refused with the reason', async (resource) => {
    const fields = await service.admin.read(`imports/${resource}/fields`);
    const required = fields.filter((one) => one.required).map((one) => one.field);
    const more = fc.array(fc.constantFrom(...fields.map((one) => one.field)), { maxLength: 5 });
    const tables = rowsUnder(more.map((names) => [...new Set([...required, ...names])]));

    const property = fc.asyncProperty(filesOf(tables, tables.map(csvOf)), async (file) =>
      expectResultOrRefusal(await service.admin.post(`imports/${resource}`, formWith('a', file))),
    );
    await check(property, 40);
  });

  it('gives the transfers of a statement that adds up, in any order of rows and columns', () => {
    const transfers = fc.array(fc.tuple(fc.nat(1), cents), { minLength: 1, maxLength: 8 });
    const order = fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 });

    const property = fc.asyncProperty(
      transfers,
      order,
      fc.boolean(),
      async (moves, places, isNewestFirst) => {
        let [date, balance] = [dayInSingapore(), 0];
        const rows = moves.map(([days, amount]) => {
          [date, balance] = [addDays(date, days), balance + amount];
          const size = (Math.abs(amount) / 100).toFixed(2);
          return [
            date,
            'Transfer',
            amount < 0 ? size : '',
            amount > 0 ? size : '',
            (balance / 100).toFixed(2),
          ];
        });
        const header = ['Date', 'Description', 'Debit', 'Credit', 'Balance'];
        const table = [header, ...(isNewestFirst ? rows.toReversed() : rows)];
        const { lines, warnings } = await preview(
          csvOf(table.map((row) => places.map((at) => row[at]))),
        );

        expect(warnings).toEqual([]);
        expect(lines.map((line) => line.amount).sort()).toEqual(
          moves.map(([, amount]) => amount / 100).sort(),
        );
      },
    );
    return check(property, 60);
  });
});
