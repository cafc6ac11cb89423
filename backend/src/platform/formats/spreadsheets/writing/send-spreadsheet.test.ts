import { once } from 'node:events';
import { get } from 'node:http';
import { connect } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import * as xlsx from '@e965/xlsx';
import express from 'express';
import { EXPORT_FORMATS } from '#common/spreadsheets';
import { eventually } from '../../../../../test/eventstore/eventually.js';
import { readSheets } from '../read-sheets.js';
import { sendSpreadsheet } from './send-spreadsheet.js';
import { writeXlsx } from './write-xlsx.js';

const columnsOf = (...kinds) =>
  kinds.map((kind, at) => ({ label: kind, kind, value: (row) => row[at] }));
const exportOf = (rows, ...kinds) => ({ name: 'things', columns: columnsOf(...kinds), rows });

let server;
let data;
let sent;

beforeAll(async () => {
  server = express()
    .get('/:format', (request, response) => {
      sent = sendSpreadsheet(response, request.params.format, data).catch(
        () => response.headersSent || response.sendStatus(503),
      );
    })
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
});
afterAll(() => server.close().closeAllConnections());

function urlOf(format, served) {
  data = served;
  return `http://127.0.0.1:${server.address().port}/${format}`;
}

async function download(format, served) {
  return Buffer.from(await (await fetch(urlOf(format, served))).arrayBuffer());
}

const KINDS = ['text', 'money', 'number', 'day', 'instant', 'flag'];
const ROW = ['018956', -1200.5, 3, '2026-03-01', '2026-02-28T16:30:05.000Z', true];

it('writes a CSV that Excel opens as UTF-8, with no formula in it', async () => {
  const content = await download('csv', exportOf([ROW, ['=陈美玲'], ['a;@b']], ...KINDS));

  expect(content.toString().split('\r\n')).toEqual([
    '\ufefftext,money,number,day,instant,flag',
    '018956,-1200.50,3,2026-03-01,2026-03-01 00:30:05,Yes',
    "'=陈美玲,,,,,",
    '"a;@b",,,,,',
    '',
  ]);
});

it('types the cells of a workbook', async () => {
  const book = xlsx.read(await download('xlsx', exportOf([ROW, ['=1+1']], ...KINDS)));
  const cells = ['A2', 'B2', 'C2', 'D2', 'E2', 'F2', 'A3'].map((at) => book.Sheets.things[at]);

  expect(cells.map(({ t, w, f }) => [t, w, f])).toEqual([
    ['s', '018956', undefined],
    ['n', '-1,200.50', undefined],
    ['n', '3', undefined],
    ['n', '01 Mar 2026', undefined],
    ['n', '01 Mar 2026 00:30:05', undefined],
    ['s', 'Yes', undefined],
    ['s', '=1+1', undefined],
  ]);
});

it('continues in another sheet when one is full', async () => {
  const numbers = Array.from({ length: 500 }, (_, index) => [index]);
  const book = xlsx.read(await buffer(writeXlsx(exportOf(numbers, 'number'), 251)));
  const rowsIn = (name) => xlsx.utils.sheet_to_json(book.Sheets[name], { header: 1 });

  expect(book.SheetNames).toEqual(['things', 'things (2)']);
  expect(rowsIn('things')).toEqual([['number'], ...numbers.slice(0, 250)]);
  expect(rowsIn('things (2)')).toEqual([['number'], ...numbers.slice(250)]);
});

describe.each(EXPORT_FORMATS)('as %s', (format) => {
  /** Rows that do not compress, until the source fails or is closed. */
  function source(failsAfter = Infinity) {
    const state = { taken: 0, isClosed: false };
    async function* rows() {
      try {
        for (; state.taken < failsAfter; state.taken++) {
          if (state.taken % 200 === 0) await sleep(0);
          yield [Buffer.from(crypto.getRandomValues(new Uint8Array(999))).toString('base64')];
        }
        // Node's sockets report a reset as an ordinary end if it comes together with data.
        await sleep(300);
        throw new Error('The source failed');
      } finally {
        state.isClosed = true;
      }
    }
    return { state, url: urlOf(format, exportOf(rows(), 'text')) };
  }

  it('is read back with the same text', async () => {
    const texts = [
      '陈美玲 😀',
      '=1+1',
      '+65',
      '-',
      '@x',
      "'=y",
      "'007",
      '="1"',
      '1,"2"\n<3> &amp;',
    ];
    const rows = [...texts, '_x0041_'].map((text) => [text, '1900-01-01']);
    const [sheet] = await readSheets(await download(format, exportOf(rows, 'text', 'day')));

    expect(sheet.rows.slice(1).map(({ cells }) => cells)).toEqual(rows);
  });

  it('has its header when there are no rows', async () => {
    const [sheet] = await readSheets(await download(format, exportOf([], 'text', 'day')));

    expect(sheet.rows).toMatchObject([{ number: 1, cells: ['text', 'day'] }]);
  });

  it('waits for a slow client, and closes the source when the client disconnects', async () => {
    const { state, url } = source(100_000);
    const [response] = await once(get(url), 'response');

    await eventually(async () => {
      const before = state.taken;
      await sleep(300);
      expect(state.taken).toBe(before);
    });
    expect(state.isClosed).toBe(false);

    response.destroy();
    await sent;
    expect(state.isClosed).toBe(true);
  });

  it('answers with an error if the source fails before the first row', async () => {
    const response = await fetch(source(0).url);

    expect([response.status, response.headers.get('Content-Disposition')]).toEqual([503, null]);
  });

  it('resets the connection if the source fails later, also in HTTP/1.0', async () => {
    const response = await fetch(source(2000).url);
    await expect(response.arrayBuffer()).rejects.toThrow('terminated');

    source(2000);
    const socket = connect(server.address().port, '127.0.0.1');
    socket.write(`GET /${format} HTTP/1.0\r\n\r\n`);
    await expect(buffer(socket)).rejects.toThrow('ECONNRESET');
  });
});
