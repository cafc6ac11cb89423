import * as xlsx from '@e965/xlsx';
import iconv from 'iconv-lite';
import { findDataRange, guardFormula, readSheets, readText } from './index.js';

const KNOWN = ['name', 'monthlyrent'];

async function rangeIn(content) {
  return findDataRange(await readSheets(Buffer.from(content)), (key) => KNOWN.includes(key));
}
const cellsIn = async (content) => (await rangeIn(content)).rows.map((row) => row.cells);

function workbook(sheets, bookType = 'xlsx', change = (book) => book) {
  const book = xlsx.utils.book_new();
  for (const [name, rows] of Object.entries(sheets)) {
    xlsx.utils.book_append_sheet(book, xlsx.utils.aoa_to_sheet(rows), name);
  }
  change(book);
  return xlsx.write(book, { type: 'buffer', bookType, compression: true });
}

describe('a CSV', () => {
  const CLEAN = 'name,monthly_rent\nJosé O’Brien,1200\n';

  it.each([
    ['a BOM and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
    ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
    ['UTF-16 with tabs', iconv.encode(CLEAN.replaceAll(',', '\t'), 'utf-16')],
    ['UTF-16 with no mark', iconv.encode(CLEAN, 'utf-16be')],
    ['little-endian UTF-16 with no mark', iconv.encode(CLEAN, 'utf-16le')],
    ['big-endian UTF-16 with a mark', iconv.encode(CLEAN, 'utf-16be', { addBOM: true })],
    ['a title that starts like a bitmap file', `BM Realty\n${CLEAN}`],
    ['Windows-1252', iconv.encode(CLEAN, 'windows-1252')],
    ['decomposed accents', CLEAN.normalize('NFD')],
    ['a named delimiter', `sep=;\n${CLEAN.replaceAll(',', ';')}`],
    ['spaces and quotes', 'Name , "Monthly Rent (S$)",,\n "José O’Brien\u00a0",\u200b1200,,\n'],
    ['a title and a total', `Rents, as at March\n\n${CLEAN},\nTotal,"1,200.00"\n`],
  ])('gives the same cells with %s', async (_, content) => {
    expect(await cellsIn(content)).toEqual([['José O’Brien', '1200']]);
  });

  it.each(['José', 'Núñez', '€100', 'Søren Ødegård', '“Wei”', 'CONCEIÇÃO'])(
    'reads %s in a very short Windows-1252 file',
    async (name) => {
      expect(await cellsIn(iconv.encode(`name\n${name}`, 'windows-1252'))).toEqual([[name]]);
    },
  );

  it.each(['utf-16le', 'utf-16be'])('reads Tamil in %s with no mark', async (encoding) => {
    expect(await cellsIn(iconv.encode('name\nமுருகன்', encoding))).toEqual([['முருகன்']]);
  });

  it('tells semicolons from decimal commas, and keeps empty cells between tabs', async () => {
    expect(await cellsIn('name;a;b\nWei;1,5;2,5\nSiti;3,5;4,5')).toEqual([
      ['Wei', '1,5', '2,5'],
      ['Siti', '3,5', '4,5'],
    ]);
    expect(await cellsIn('name\ta\tb\n\t\t2')).toEqual([['', '', '2']]);
  });

  it('numbers rows as a spreadsheet does, and skips only totals and repeated headers', async () => {
    const range = await rangeIn(
      'Title\n\nname,note\n"Two\nlines",a\n\nname,note\nTotal Care,1\nTotal:,1',
    );

    expect(range).toMatchObject({ headerRow: 3, skipped: [6, 8] });
    expect(range.rows.map((row) => row.number)).toEqual([4, 7]);
  });

  it('reads back text that was guarded against being a formula', async () => {
    const texts = ['=1+1', '+65', '-x', '@a', "'=b", "'t Hart"];

    expect(
      (await cellsIn(['name', ...texts.map(guardFormula), '="018956"'].join('\n'))).flat(),
    ).toEqual([...texts, '018956']);
  });

  it.each([
    ['name\nWei\n"Siti\nRavi', 'Row 3 has a quotation mark'],
    [iconv.encode('name\n陈美玲', 'gbk'), 'line 2 is in an encoding'],
    [Buffer.from('name\nJos\xc3\xa9\nZo\xeb', 'latin1'), 'line 2 is in an encoding'],
    ['name\nWei\0Ling', 'must be a CSV'],
    ['%PDF-1.7\n', 'this is a PDF file'],
    [',,\n\n', 'has no rows'],
    [`name\n${'a\n'.repeat(50_001)}`, 'more than 50,000 rows'],
    [','.repeat(2_000_000), 'a line of over a million'],
  ])('refuses what cannot be read, and names the cause (%#)', async (content, cause) => {
    await expect(rangeIn(content)).rejects.toThrow(cause);
  });
});

it.each(['Total: 4 tenants', 'TOTAL,2 rooms,900', 'Total monthly rent,900', 'Total for MB1,900'])(
  'skips the total row %p, but not a name that begins with Total',
  async (total) => {
    const content = `name,rent\nTotal Facilities,900\n${total}`;
    expect(await cellsIn(content)).toEqual([['Total Facilities', '900']]);
  },
);

describe('a workbook', () => {
  const ROWS = [
    ['Tenants'],
    [],
    ['Name', 'Monthly rent', 'From', 'Postal code'],
    ['陈美玲', 1200.5, { t: 'n', v: 46085, z: 'dd/mm/yyyy' }, { t: 'n', v: 18956, z: '000000' }],
  ];

  it.each(['xlsx', 'xls', 'ods'])(
    'gives what the %s shows, from the sheet with the header',
    async (type) => {
      const range = await rangeIn(workbook({ Notes: [['Read me']], Data: ROWS }, type));

      expect(range.sheet).toBe('Data');
      expect(range.rows).toEqual([
        { number: 4, cells: ['陈美玲', 1200.5, '2026-03-04', '018956'] },
      ]);
    },
  );

  it('honours the 1904 date system, and fills cells that are merged down', async () => {
    const content = workbook({ Data: [...ROWS, [null, 900]] }, 'xlsx', (book) => {
      book.Workbook = { WBProps: { date1904: true } };
      book.Sheets.Data['!merges'] = [xlsx.utils.decode_range('A4:A5')];
    });

    expect(await cellsIn(content)).toEqual([
      ['陈美玲', 1200.5, '2030-03-05', '018956'],
      ['陈美玲', 900],
    ]);
  });

  /** A workbook whose XML is as another program would write it. */
  function rewritten(content, part, pattern, replacement) {
    const zip = xlsx.CFB.read(content, { type: 'buffer' });
    const xml = Buffer.from(xlsx.CFB.find(zip, part).content).toString();
    expect(xml).toMatch(pattern);
    xlsx.CFB.utils.cfb_add(zip, part, Buffer.from(xml.replace(pattern, replacement)));
    return xlsx.CFB.write(zip, { type: 'buffer', fileType: 'zip' });
  }

  it('tells a formula with no stored value from one that gives 0 or nothing', async () => {
    const formulas = [{}, { t: 'n', v: 0 }, { t: 's', v: '' }, { t: 'n', v: 5 }];
    const rows = formulas.map((cell) => ['Wei', { ...cell, f: 'C1' }]);
    const total = ['Total', { f: 'SUM(B2:B5)' }];
    const content = workbook({ Data: [['Name', 'Monthly rent'], ...rows, total] });
    const rentsIn = async (file) => (await cellsIn(file)).map(([, rent]) => rent);

    const [unstored, ...stored] = await rentsIn(content);
    expect(() => readText(unstored)).toThrow('Open the file in a spreadsheet program, save it');
    expect(stored).toEqual([0, undefined, 5]);

    // As XlsxWriter stores every formula.
    const stale = rewritten(
      content,
      '/xl/workbook.xml',
      '</sheets>',
      '$&<calcPr fullCalcOnLoad="1"/>',
    );
    expect(await rentsIn(stale)).toEqual([unstored, unstored, undefined, 5]);
  });

  it('reads the cells of an ODS file that have no text, and not its hidden sheets', async () => {
    const cells = [
      '<table:table-cell office:value-type="float" office:value="1200.5"/>',
      '<table:table-cell table:formula="of:=IF([.A2]>0;&quot;&quot;)"><text:p/></table:table-cell>',
      '<table:table-cell table:formula="of:=[.A2]*2"/>',
      '<table:table-cell table:formula="of:=[.A2]>2" office:value-type="float"></table:table-cell>',
    ];
    const hidden = { Old: [['Name', 'Monthly rent']], Data: [['Name']] };
    const plain = workbook(hidden, 'ods');
    const filled = rewritten(
      plain,
      '/content.xml',
      /<\/table:table>\s*<\/office:spreadsheet>/,
      `<table:table-row>${cells.join('')}</table:table-row>$&`,
    );
    const style = `<style:style style:name="off" style:family="table">
      <style:table-properties table:display="false"/></style:style>`;
    const content = rewritten(
      filled,
      '/content.xml',
      /(<\/office:automatic-styles>[^]*?table:name="Old" table:style-name=")\w+/,
      `${style}$1off`,
    );

    expect(await cellsIn(content)).toEqual([[1200.5, '', '#FORMULA!', '#FORMULA!']]);
  });

  it('reads an HTML table named as a workbook, and leaves its dates as text', async () => {
    const page = '<html><table><tr><td>Name</td></tr><tr><td>03/04/2026</td></tr></table></html>';
    expect(await cellsIn(page)).toEqual([['03/04/2026']]);
  });

  it('is refused when truncated, or when its unpacked size is huge or understated', async () => {
    const content = workbook({ Data: ROWS });
    const stating = (size) => {
      const copy = Buffer.from(content);
      copy.writeUInt32LE(size, copy.indexOf('PK\x01\x02', 0, 'latin1') + 24);
      return copy;
    };

    await expect(rangeIn(content.subarray(0, 900))).rejects.toThrow('damaged or incomplete');
    await expect(rangeIn(stating(200_000_000))).rejects.toThrow('unpacks to more than 100 MB');
    await expect(rangeIn(stating(10))).rejects.toThrow('damaged or incomplete');
  });
});
