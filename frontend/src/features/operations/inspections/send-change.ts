import { postJson, putJson } from '../../../api/data-provider';
import { ApiError, hasStatus } from '../../../api/request';
import { sendFile } from '../../../api/send-file';
import { readPhoto } from './device-storage';
import type { ItemRef, Unsent } from './unsent';

/** Adding an item that is listed already answers with that one. */
async function addItem(inspection_id: string, { name, asset_id }: ItemRef): Promise<string> {
  const body = { inspection_id, name, asset_id };
  return (await postJson<{ id: string }>('inspection-items', body)).id;
}

/** Text that is no number is sent as it is, for the server to say what is wrong with it. */
function amountOf(text: string) {
  const plain = text.replace(/^\s*S?\$|,(?=\d{3}\b)/gi, '').trim();
  return /^-?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : plain || null;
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

function sendToItem(id: string, change: Unsent) {
  const { key } = change;
  switch (change.kind) {
    case 'check':
      return postJson(`inspection-items/${id}/check`, change.finding, key);
    case 'amount':
      return putJson(`inspection-items/${id}`, { amount: amountOf(change.text) }, key);
    case 'photo':
      return sendPhoto(id, key);
    default:
      return undefined;
  }
}

/** Safe to repeat: a change keeps its key until it is edited. */
export async function sendChange(change: Unsent): Promise<unknown> {
  const { inspectionId, key } = change;
  if (change.kind === 'rest') {
    return postJson(`inspections/${inspectionId}/check-rest`, { item_ids: change.itemIds }, key);
  }

  const id = change.item.id ?? (await addItem(inspectionId, change.item));
  try {
    return await sendToItem(id, change);
  } catch (error) {
    // The item may have left the list while this device had no connection.
    const listedId = hasStatus(error, 400, 404) ? await addItem(inspectionId, change.item) : id;
    if (listedId === id) throw error;
    return sendToItem(listedId, change);
  }
}
