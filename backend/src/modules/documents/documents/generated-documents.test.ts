import { Conflict } from '#platform/errors';
import { newId } from '#platform/records';
import { FileStore } from '#platform/storage';
import { aPdf } from '../../../../test/sample-files.js';
import { useService } from '../../../../test/service.js';
import { IncomingFiles } from '../uploads/incoming.js';
import { GeneratedDocuments } from './generated-documents.js';

const service = useService();

async function failToFile(error) {
  const primary = { entity_type: 'tenancy', entity_id: newId() };
  const pdf = { content: await aPdf(), document_type: 'Other', primary };
  const filing = service.app.get(GeneratedDocuments).storeThen(pdf, () => Promise.reject(error));
  await expect(filing).rejects.toBe(error);
}

async function storedFiles() {
  const names = [];
  for (const bucket of ['other-documents', 'incoming']) {
    for await (const { name } of service.app.get(FileStore).list(bucket)) names.push(name);
  }
  return names;
}

it('removes the file of a commit that is refused', async () => {
  await failToFile(new Conflict('Refused'));
  expect(await storedFiles()).toEqual([]);
});

it('keeps the file of a commit whose outcome is unknown, until the sweep finds no document', async () => {
  await failToFile(new Error('The connection broke'));
  expect(await storedFiles()).toHaveLength(2);

  await service.app.get(IncomingFiles).sweep(new Date(Date.now() + 60_000));
  expect(await storedFiles()).toEqual([]);
});
