import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const KEPT = join(import.meta.dirname, '..', 'kept');

/** An installation's credentials and answers when its backup was made. Fields may be added, never changed. */
export interface Notes {
  at: string;
  administrator: { email: string; password: string };
  /** A password that its owner changed, an API key, and an invitation that is still open. */
  colleague: { email: string; password: string };
  apiKey: string;
  invitationToken: string;
  keyedRequests: { method: string; path: string; body: object; key: string; answer: unknown }[];
  /** The document that the worker had not yet processed. */
  pendingDocumentId: string;
  /** The SHA-256 of what was uploaded, by the path that downloads the file. */
  files: Record<string, string>;
  /** By the path of the GET. */
  answers: Record<string, unknown>;
}

export const sha256 = (content: Buffer) => createHash('sha256').update(content).digest('hex');

export function filesOf(version: string) {
  const folder = join(KEPT, version);
  return { folder, archive: join(folder, 'backup.tar.gz'), notes: join(folder, 'notes.json') };
}

export function keptVersions(): string[] {
  return readdirSync(KEPT, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name);
}

export function readNotes(version: string): Notes {
  return JSON.parse(readFileSync(filesOf(version).notes, 'utf8'));
}

/** JSON with one answer to a line, which is short and can still be searched. */
export function notesAsText({ answers, ...rest }: Notes): string {
  const linesOf = (object: object) =>
    Object.entries(object)
      .map(([name, value]) => `${JSON.stringify(name)}: ${JSON.stringify(value)}`)
      .join(',\n');

  return `{\n${linesOf(rest)},\n"answers": {\n${linesOf(answers)}\n}\n}\n`;
}
