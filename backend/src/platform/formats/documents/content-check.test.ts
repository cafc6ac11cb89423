import * as xlsx from '@e965/xlsx';
import {
  aCompoundFile,
  aDocx,
  aJpeg,
  anXlsx,
  aPdf,
  aPng,
  aZip,
} from '../../../../test/sample-files.js';
import { findContentError } from './content-check.js';

const pdf = await aPdf();
const VALID = { pdf, doc: aCompoundFile(), docx: aDocx(), jpg: aJpeg(), png: aPng() };

describe.each(Object.entries(VALID))('a %s', (type, content) => {
  it('passes', async () => {
    expect(await findContentError({ type, content })).toBeUndefined();
  });

  it('passes as no other type', async () => {
    for (const other of Object.keys(VALID).filter((name) => name !== type)) {
      expect(await findContentError({ type: other, content })).toMatch(/is named as a/);
    }
  });

  it('is refused when truncated at any length', async () => {
    // The last sector of a compound file may be short, and a PDF ends in a line break.
    const minCompleteLength = content.length - ({ doc: 511, pdf: 1 }[type] ?? 0);
    for (let length = 1; length < minCompleteLength; length++) {
      expect(await findContentError({ type, content: content.subarray(0, length) })).toBeDefined();
    }
  });
});

it.each([
  ['a web page', 'pdf', '<script>alert(1)</script> %PDF-1.4 %%EOF'],
  ['a drawing with script', 'png', '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>'],
  ['an old workbook', 'doc', aCompoundFile('Workbook')],
  ['a file that merely embeds a Word document', 'doc', aCompoundFile('MBD001', 'WordDocument')],
  ['a workbook', 'docx', anXlsx()],
  ['a plain archive', 'docx', aZip({ 'notes.txt': 'hello' })],
])('refuses %s named as a %s', async (_, type, content) => {
  expect(await findContentError({ type, content: Buffer.from(content) })).toMatch(/is named as a/);
});

describe('a damaged DOC file', () => {
  const DAMAGED = 'The DOC file is incomplete or damaged';

  function aDoc(bytes) {
    const container = xlsx.CFB.utils.cfb_new();
    xlsx.CFB.utils.cfb_add(container, 'WordDocument', Buffer.alloc(bytes, 1));
    return xlsx.CFB.write(container, { type: 'buffer' });
  }

  it('is refused when it ends in the middle of a stream', async () => {
    const content = aDoc(50_000);

    expect(await findContentError({ type: 'doc', content })).toBeUndefined();
    expect(await findContentError({ type: 'doc', content: content.subarray(0, 30_000) })).toBe(
      DAMAGED,
    );
  });

  it('is refused, within a limit on memory, when each sector links to the previous one', async () => {
    // The parser copies the chain from each sector, which here would take 4 GB.
    const content = aDoc(2_000_000);
    for (let sector = 100; sector < 3900; sector++) {
      content.writeInt32LE(sector - 1, 512 + 4 * sector);
    }

    expect(await findContentError({ type: 'doc', content })).toBe(DAMAGED);
  });
});

it('says what a renamed file really is', async () => {
  expect(await findContentError({ type: 'pdf', content: aPng() })).toBe(
    'The file is named as a PDF, but its content is PNG',
  );
});

it('says when a Word file is locked', async () => {
  const content = aCompoundFile('EncryptedPackage');
  expect(await findContentError({ type: 'docx', content })).toMatch(/locked with a password/);
});

it('accepts a PDF with a byte order mark before it and padding after it', async () => {
  const content = Buffer.concat([Buffer.from('\ufeff\r\n'), pdf, Buffer.alloc(5000)]);
  expect(await findContentError({ type: 'pdf', content })).toBeUndefined();
});

it('refuses a PDF that is shorter than it says', async () => {
  const content = Buffer.from('%PDF-1.6\n1 0 obj <</Linearized 1/L 90000/O 3>> endobj\n%%EOF\n');
  expect(await findContentError({ type: 'pdf', content })).toBe(
    'The PDF file is incomplete or damaged',
  );
});
