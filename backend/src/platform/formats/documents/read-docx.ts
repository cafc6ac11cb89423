import { TooLarge } from '../../errors.js';
import { ParserProcess } from '../parser-process.js';
import { findContentError } from './content-check.js';
import { unsupportedFile, type UploadedFile } from './uploaded-file.js';

export interface DocxTask {
  content: Buffer;
  maxCharacters: number;
}

export interface DocxText {
  html: string;
  /** Sentences about what the HTML lacks, or has in another form. */
  notes: string[];
}

export type DocxResult = DocxText | { failure: 'damaged' | 'long' };

/** mammoth unpacks a whole file in memory, and a few kilobytes of zip can hold gigabytes. */
const docxParser = new ParserProcess<DocxTask, DocxResult>(
  new URL('./docx-process.js', import.meta.url),
  { heapMegabytes: 256, timeoutMs: 20_000 },
);

/** The text of a Word file, with its headings, lists and tables. */
export async function readDocx(file: UploadedFile, maxCharacters: number): Promise<DocxText> {
  if (file.type !== 'docx') {
    throw unsupportedFile(
      `A ${file.type.toUpperCase()} file cannot be read here. Open it in Word, and save it as a Word Document (.docx)`,
    );
  }
  const contentError = await findContentError(file);
  if (contentError) throw unsupportedFile(contentError);

  const result = await docxParser.parse({ content: file.content, maxCharacters });
  if (result && 'html' in result) return result;
  if (result?.failure === 'damaged')
    throw unsupportedFile('The DOCX file is incomplete or damaged');

  const message = 'The Word file has too much text. Split it into shorter documents';
  throw new TooLarge(message, { file: message });
}
