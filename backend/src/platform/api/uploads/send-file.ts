import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { create as contentDisposition } from 'content-disposition';
import type { Response } from 'express';
import type { FileType } from '#common/files';

const MEDIA_TYPES: Record<OutgoingFile['type'], string> = {
  pdf: 'application/pdf',
  doc: 'application/msword',
  docx: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  jpg: 'image/jpeg',
  jpeg: 'image/jpeg',
  png: 'image/png',
  zip: 'application/zip',
};

export interface OutgoingFile {
  name: string;
  type: FileType | 'zip';
  size: number;
  content: Readable;
}

/**
 * Answers with a user's file. Its media type is never one that can hold a page, browsers are told
 * not to guess another, and its policy allows it to load and run nothing.
 */
export async function sendFile(response: Response, file: OutgoingFile, { inline = false } = {}) {
  // Some browsers do not start their PDF viewer, which has an origin of its own, in a sandbox.
  const sandbox = inline && file.type === 'pdf' ? '' : '; sandbox';

  response.set({
    'Content-Type': MEDIA_TYPES[file.type],
    'Content-Length': file.size,
    'Content-Disposition': contentDisposition(file.name, {
      type: inline ? 'inline' : 'attachment',
      fallback: file.name.replace(/[^ -~]|["%\\]/g, '_'),
    }),
    'Content-Security-Policy': `default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'${sandbox}`,
    'X-Frame-Options': 'SAMEORIGIN',
  });

  try {
    await pipeline(file.content, response);
  } catch (error) {
    const hasCallerLeft = (error as NodeJS.ErrnoException).code === 'ERR_STREAM_PREMATURE_CLOSE';
    if (!hasCallerLeft) throw error;
  }
}
