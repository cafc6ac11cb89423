import { setTimeout as sleep } from 'node:timers/promises';
import { FileStore } from '../src/platform/storage/files/file-store.js';
import { aPdf, formWith } from './sample-files.js';

export async function until(check) {
  const deadline = Date.now() + 25_000;
  while (Date.now() < deadline) {
    const result = await check();
    if (result) return result;
    await sleep(25);
  }
  throw new Error(`Gave up waiting for ${String(check)}`);
}

export function linkedTo(entity, fields = {}) {
  return { document_type: 'Landlord TA', entity_type: 'property', entity_id: entity.id, ...fields };
}

/** Waits until the worker has processed a document, and returns the document. */
export function processed(client, { id }) {
  return until(async () => {
    const document = await client.read(`documents/${id}`);
    return document.processing_status !== 'pending' && document;
  });
}

export async function readyDocument(client, fields, name = 'lease.pdf') {
  return processed(client, await client.create('documents', formWith(name, await aPdf(), fields)));
}

export async function incomingFiles({ app }) {
  const ids = [];
  for await (const { name } of app.get(FileStore).list('incoming')) ids.push(name.split('/')[1]);
  return ids;
}
