import { postJson, putJson } from '../../../api/data-provider';
import { ApiError } from '../../../api/request';
import { sendFile } from '../../../api/send-file';
import { readPhoto } from './device-storage';
import type { ItemRef, Unsent } from './unsent';

/** Adding a name that is listed already answers with that item. */
async function idOf(inspection_id: string, { id, name }: ItemRef): Promise<string> {
  return id ?? (await postJson<{ id: string }>('inspection-items', { inspection_id, name })).id;
}

/** Text that is no number is sent as it is, for the server to say what is wrong with it. */
function amountOf(text: string) {
  const plain = text.replace(/^\s*\$|,(?=\d{3}\b)/g, '').trim();
  return /^(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : plain || null;
}

async function sendPhoto(entity_id: string, key: string) {
  const photo = await readPhoto(key);
  if (!photo) throw new ApiError('This device no longer has the photo. Take it again', 410);

  return sendFile('documents?check=true', photo.file, {
    fields: { document_type: 'Photo', entity_type: 'inspection-item', entity_id },
    idempotencyKey: key,
    onProgress: () => undefined,
  });
}

/** Safe to repeat: a change keeps its key until it is edited. */
export async function sendChange(change: Unsent): Promise<unknown> {
  const { inspectionId, key } = change;
  if (change.kind === 'rest') {
    return postJson(`inspections/${inspectionId}/check-rest`, { item_ids: change.itemIds }, key);
  }

  const id = await idOf(inspectionId, change.item);
  switch (change.kind) {
    case 'add':
      return id;
    case 'check':
      return postJson(`inspection-items/${id}/check`, change.finding, key);
    case 'amount':
      return putJson(`inspection-items/${id}`, { amount: amountOf(change.text) }, key);
    case 'photo':
      return sendPhoto(id, key);
  }
}
