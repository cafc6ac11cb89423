import { fileTypeFromBuffer } from 'file-type';
import type { FileType } from '#common/files';
import { ParserProcess } from '../parser-process.js';

type CheckResult = 'valid' | 'incomplete' | 'wrong_type';
type ContentCheck = (content: Buffer, detected?: string) => CheckResult | Promise<CheckResult>;

const ZIP_DIRECTORY_END = Buffer.from('PK\x05\x06', 'latin1');
const ZIP_DIRECTORY_END_BYTES = 22;
const PNG_END = Buffer.from('IEND\xae\x42\x60\x82', 'latin1');
const JPEG_END = Buffer.from([0xff, 0xd9]);
const JPEG_MARKER = 0xff;
const JPEG_START_OF_SCAN = 0xda;
/** A header, an allocation sector and a directory sector. */
const MIN_COMPOUND_FILE_BYTES = 3 * 512;

const compoundFileParser = new ParserProcess<Buffer, string[]>(
  new URL('./doc-process.js', import.meta.url),
  { heapMegabytes: 128, timeoutMs: 10_000 },
);

/** Returns undefined for a compound file that is damaged or truncated. */
async function streamPathsIn(content: Buffer): Promise<string[] | undefined> {
  return content.length < MIN_COMPOUND_FILE_BYTES ? undefined : compoundFileParser.parse(content);
}

const validIf = (isComplete: boolean): CheckResult => (isComplete ? 'valid' : 'incomplete');

function checkPdf(content: Buffer): CheckResult {
  const head = content.toString('latin1', 0, 1024);
  // Some servers put a byte order mark or blank lines in front, and PDF readers accept that.
  if (!/^(\xef\xbb\xbf)?\s*%PDF-/.test(head)) return 'wrong_type';

  // A linearized PDF also has an end marker near its start, but states its length.
  const statedLength = Number(/\/Linearized\b[^>]*?\/L\s+(\d+)/.exec(head)?.[1] ?? 0);
  return validIf(content.includes('%%EOF') && content.length >= statedLength);
}

async function checkDoc(content: Buffer, detected?: string): Promise<CheckResult> {
  if (detected !== 'cfb') return 'wrong_type';

  const streams = await streamPathsIn(content);
  if (!streams) return 'incomplete';
  return streams.includes('WordDocument') ? 'valid' : 'wrong_type';
}

function checkDocx(content: Buffer, detected?: string): CheckResult {
  if (detected !== 'docx' && detected !== 'zip') return 'wrong_type';

  const end = content.lastIndexOf(ZIP_DIRECTORY_END);
  if (end < 0 || content.length - end < ZIP_DIRECTORY_END_BYTES) return 'incomplete';
  if (detected === 'docx') return 'valid';

  // file-type stops at a large picture that comes first, but the zip directory names every part.
  const directory = content.subarray(content.readUInt32LE(end + 16), end);
  const hasParts = ['[Content_Types].xml', 'word/document.xml'].every((part) =>
    directory.includes(part),
  );
  return hasParts && !directory.includes('vbaProject.bin') ? 'valid' : 'wrong_type';
}

function checkJpeg(content: Buffer, detected?: string): CheckResult {
  if (detected !== 'jpg') return 'wrong_type';

  // The segments before the picture are skipped, since a thumbnail has its own end marker.
  let at = 2;
  while (at + 4 <= content.length && content[at] === JPEG_MARKER) {
    if (content[at + 1] === JPEG_START_OF_SCAN) break;
    at += content[at + 1] === JPEG_MARKER ? 1 : 2 + content.readUInt16BE(at + 2);
  }
  return validIf(content.includes(JPEG_END, at));
}

function checkPng(content: Buffer, detected?: string): CheckResult {
  if (detected !== 'png' && detected !== 'apng') return 'wrong_type';
  return validIf(content.includes(PNG_END));
}

const CONTENT_CHECKS: Record<FileType, ContentCheck> = {
  pdf: checkPdf,
  doc: checkDoc,
  docx: checkDocx,
  jpg: checkJpeg,
  jpeg: checkJpeg,
  png: checkPng,
};

/** Messages leave out these names, which would tell a user nothing. */
const CONTAINER_FORMATS = ['cfb', 'zip'];

/** Returns a message if a file is incomplete, or is not of the type that its name claims. */
export async function findContentError(file: {
  type: FileType;
  content: Buffer;
}): Promise<string | undefined> {
  const { type, content } = file;
  const detected = (await fileTypeFromBuffer(content).catch(() => undefined))?.ext;
  const result = await CONTENT_CHECKS[type](content, detected);
  const claimed = type.toUpperCase();

  if (result === 'valid') return undefined;
  if (result === 'incomplete') return `The ${claimed} file is incomplete or damaged`;

  const mayBeEncrypted = type === 'docx' && detected === 'cfb';
  if (mayBeEncrypted && (await streamPathsIn(content))?.includes('EncryptedPackage')) {
    return 'The DOCX file is locked with a password, so it cannot be checked';
  }
  return detected && !CONTAINER_FORMATS.includes(detected)
    ? `The file is named as a ${claimed}, but its content is ${detected.toUpperCase()}`
    : `The file is named as a ${claimed}, but its content is not one`;
}
