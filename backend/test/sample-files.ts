import { once } from 'node:events';
import { crc32, deflateSync } from 'node:zlib';
import PDFDocument from 'pdfkit';

/* Small files of each type, made here so that a test can see what is in them. */

function bytes(width: 2 | 4, order: 'LE' | 'BE', ...numbers: number[]) {
  const buffer = Buffer.alloc(width * numbers.length);
  numbers.forEach((number, index) => buffer[`writeUInt${order}`](number, index * width, width));
  return buffer;
}

export async function aPdf(text = 'Tenancy Agreement') {
  const document = new PDFDocument({ size: 'A4' });
  const chunks: Buffer[] = [];
  document.on('data', (chunk) => chunks.push(chunk));
  document.fontSize(28).text(text).end();
  await once(document, 'end');
  return Buffer.concat(chunks);
}

export function aPng(width = 320, height = 200) {
  const chunk = (type: string, data: Buffer) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([bytes(4, 'BE', data.length), body, bytes(4, 'BE', crc32(body))]);
  };
  const greyRows = Array.from({ length: height }, (_, y) =>
    Buffer.alloc(width + 1, y).fill(0, 0, 1),
  );

  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.concat([bytes(4, 'BE', width, height), Buffer.from([8, 0, 0, 0, 0])])),
    chunk('IDAT', deflateSync(Buffer.concat(greyRows))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** One grey pixel, after a comment that holds an end marker as a thumbnail would. */
export function aJpeg() {
  const segments = [
    'ffd8',
    'fffe0004ffd9',
    `ffdb004300${'01'.repeat(64)}`,
    'ffc0000b080001000101011100',
    `ffc400140001${'00'.repeat(16)}`,
    `ffc400141001${'00'.repeat(16)}`,
    'ffda0008010100003f003f',
    'ffd9',
  ];
  return Buffer.from(segments.join(''), 'hex');
}

export function aZip(files: Record<string, string>) {
  const entries: Buffer[] = [];
  const directory: Buffer[] = [];

  for (const [path, text] of Object.entries(files)) {
    const [name, content] = [Buffer.from(path), Buffer.from(text)];
    const details = Buffer.concat([
      bytes(2, 'LE', 20, 0, 0, 0, 33),
      bytes(4, 'LE', crc32(content), content.length, content.length),
      bytes(2, 'LE', name.length, 0),
    ]);
    const offset = bytes(4, 'LE', Buffer.concat(entries).length);
    directory.push(Buffer.from('PK\x01\x02\x14\x00'), details, Buffer.alloc(10), offset, name);
    entries.push(Buffer.from('PK\x03\x04'), details, name, content);
  }

  const [body, listing] = [Buffer.concat(entries), Buffer.concat(directory)];
  const count = Object.keys(files).length;
  const end = [bytes(2, 'LE', 0, 0, count, count), bytes(4, 'LE', listing.length, body.length)];
  return Buffer.concat([body, listing, Buffer.from('PK\x05\x06'), ...end, Buffer.alloc(2)]);
}

function anOfficeFile(part: string, kind: string, parts: Record<string, string> = {}) {
  const type = `application/vnd.openxmlformats-officedocument.${kind}.main+xml`;
  return aZip({
    '[Content_Types].xml': `<Types><Override PartName="/${part}" ContentType="${type}"/></Types>`,
    [part]: '<document/>',
    ...parts,
  });
}

export const aDocx = () => anOfficeFile('word/document.xml', 'wordprocessingml.document');
export const anXlsx = () => anOfficeFile('xl/workbook.xml', 'spreadsheetml.sheet');

/** A DOCX with this XML as its body, the styles `Title` and `Heading1`, and a numbered list `1`. */
export function aWordFile(
  body: string,
  formats = [
    ['decimal', '%1.'],
    ['decimal', '%1.%2'],
  ],
) {
  const part = (root: string, content: string) =>
    `<w:${root} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">${content}</w:${root}>`;
  const style = (id: string, name: string) =>
    `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${name}"/></w:style>`;
  const levels = formats.map(
    ([format, text], depth) =>
      `<w:lvl w:ilvl="${depth}"><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`,
  );
  const list = `<w:abstractNum w:abstractNumId="0">${levels.join('')}</w:abstractNum>
    <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`;

  return anOfficeFile('word/document.xml', 'wordprocessingml.document', {
    'word/document.xml': part('document', `<w:body>${body}</w:body>`),
    'word/styles.xml': part('styles', style('Title', 'Title') + style('Heading1', 'heading 1')),
    'word/numbering.xml': part('numbering', list),
  });
}

/** The container of .doc and .xls files, with one entry and perhaps another embedded in that. */
export function aCompoundFile(name = 'WordDocument', embedded?: string) {
  const [NONE, END, TABLE] = [0xffffffff, 0xfffffffe, 0xfffffffd];
  const file = Buffer.alloc(4 * 512);
  Buffer.from('d0cf11e0a1b11ae1', 'hex').copy(file);
  bytes(2, 'LE', 0x3e, 3, 0xfffe, 9, 6).copy(file, 24);
  bytes(4, 'LE', 1, 1, 0, 4096, END, 0, END, 0, 0).copy(file.fill(0xff, 76, 1024), 44);
  // The last marker is padding, which some writers use in place of a free one.
  bytes(4, 'LE', TABLE, 2, END, END).copy(file, 512);

  const names = ['Root Entry', name, ...(embedded ? [embedded] : [])];
  names.forEach((entry, index) => {
    const start = 1024 + index * 128;
    file.writeUInt16LE(file.write(entry, start, 'utf16le') + 2, start + 64);
    // The root entry, a storage that holds other entries, or a stream.
    file[start + 66] = index === 0 ? 5 : index + 1 < names.length ? 1 : 2;
    bytes(4, 'LE', NONE, NONE, index + 1 < names.length ? index + 1 : NONE).copy(file, start + 68);
  });
  return file;
}

export function formWith(name: string, content: Buffer | string, fields = {}) {
  const form = new FormData();
  form.append('file', new Blob([content]), name);
  for (const [field, value] of Object.entries(fields)) form.append(field, value);
  return form;
}
