import type { FileHandle } from 'node:fs/promises';
import busboy, { type Busboy } from 'busboy';
import type { Request } from 'express';
import { FILE_IS_MISSING, MAX_FILE_BYTES, type FileType } from '#common/files';
import { InvalidInput, UnsupportedType } from '../../errors.js';
import { DOCUMENT_MEMORY, type MemoryBudget } from './memory-budget.js';
import { Spool } from './spool.js';
import {
  checkFileName,
  fileTooLarge,
  UploadedFile,
} from '../../formats/documents/uploaded-file.js';

const FORM_LIMITS = { fields: 20, fieldSize: 128 * 1024 };
/** Room for the fields and their headers, beside the file. */
const FORM_OVERHEAD_BYTES = 256 * 1024;

interface FileRules {
  maxBytes: number;
  budget: MemoryBudget;
  tooLarge(): Error;
  checkName?(name: string): void;
}

export interface Form {
  name: string;
  content: Buffer;
  fields: Record<string, string>;
}

export interface ReceivedForm {
  file: UploadedFile;
  fields: Record<string, string>;
}

interface Parts {
  name?: string;
  fields: Map<string, string>;
}

const malformedForm = () => new InvalidInput({ body: 'The body is not a complete multipart form' });

function parserFor(request: Request): Busboy {
  if (!/^multipart\/form-data/i.test(request.header('Content-Type') ?? '')) {
    throw new UnsupportedType('The body must be sent as multipart/form-data');
  }
  try {
    return busboy({ headers: request.headers, defParamCharset: 'utf8', limits: FORM_LIMITS });
  } catch {
    throw malformedForm();
  }
}

/** Browsers send a quotation mark as %22. The types say otherwise, but the name can be missing. */
function nameOf(filename: string | undefined): string {
  return (filename ?? '').replaceAll('%22', '"').trim();
}

/** Writes chunk by chunk, so that the file can be closed safely before the stream ends. */
async function copy(stream: AsyncIterable<Buffer>, file: FileHandle): Promise<void> {
  for await (const chunk of stream) await file.writeFile(chunk);
}

async function readWhole(file: FileHandle, size: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(size), 0, size, 0);
  if (bytesRead !== size) throw new Error('An upload was not read back whole');
  return buffer;
}

/** Rejects at the first error, without waiting for the rest of the body. */
function readParts(request: Request, rules: FileRules, file: FileHandle): Promise<Parts> {
  const parser = parserFor(request);
  const parts: Parts = { fields: new Map() };
  let written = Promise.resolve();

  return new Promise((resolve, reject) => {
    const refuse = (refusal: Error) => reject(refusal);

    parser.on('field', (name, value, { valueTruncated }) => {
      if (valueTruncated) refuse(new InvalidInput({ body: 'A field of the form is too long' }));
      if (parts.fields.has(name)) refuse(new InvalidInput({ body: 'A field is given twice' }));
      parts.fields.set(name, value);
    });

    parser.on('file', (field, stream, { filename }) => {
      stream.on('error', () => refuse(malformedForm()));
      try {
        if (parts.name) throw new InvalidInput({ file: 'Send one file in each request' });
        parts.name = nameOf(filename);
        if (field !== 'file' || !parts.name) throw new InvalidInput({ file: FILE_IS_MISSING });
        rules.checkName?.(parts.name);
      } catch (error) {
        return refuse(error as Error);
      }
      written = copy(stream, file).catch(refuse);
    });

    parser.on('fieldsLimit', () => refuse(new InvalidInput({ body: 'There are too many fields' })));
    parser.on('error', () => refuse(malformedForm()));
    parser.on('close', () => void written.then(() => resolve(parts)));

    let received = 0;
    request.on('data', (chunk: Buffer) => {
      received += chunk.length;
      if (received > rules.maxBytes + FORM_OVERHEAD_BYTES) refuse(rules.tooLarge());
    });
    request.on('error', () => refuse(malformedForm()));
    // A caller who left while their session was being checked raises no further event.
    if (request.destroyed) refuse(malformedForm());
    request.pipe(parser);
  });
}

/**
 * Reads a multipart form with one file, named `file`, before or after its other fields. The file is
 * spooled to disk, and comes into memory once its budget has room.
 */
export async function receiveForm(request: Request, rules: FileRules): Promise<Form> {
  try {
    return await (request.app.get(Spool.name) as Spool).withFile(async (file) => {
      const { name, fields } = await readParts(request, rules, file);
      if (!name) throw new InvalidInput({ file: FILE_IS_MISSING });

      const { size } = await file.stat();
      if (size > rules.maxBytes) throw rules.tooLarge();

      await rules.budget.reserve(request, size);
      return { name, content: await readWhole(file, size), fields: Object.fromEntries(fields) };
    });
  } finally {
    // Drains the rest of the body, since many clients read no response until they have sent it all.
    request.unpipe().resume();
  }
}

/** Like `receiveForm`, for a document of one of the given types. */
export async function receiveFile(
  request: Request,
  { types }: { types: readonly FileType[] },
): Promise<ReceivedForm> {
  const { name, content, fields } = await receiveForm(request, {
    maxBytes: MAX_FILE_BYTES,
    budget: DOCUMENT_MEMORY,
    tooLarge: fileTooLarge,
    checkName: (given) => checkFileName(given, types),
  });
  return { file: new UploadedFile(name, content, types), fields };
}
