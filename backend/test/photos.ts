import sharp from 'sharp';
import { processed } from './documents.js';
import { formWith } from './sample-files.js';

/* Colours that a printer has too, so that a CMYK file can hold them. */
export const RED = [200, 70, 60];
export const GREEN = [70, 150, 80];
export const BLUE = [60, 110, 160];
export const YELLOW = [230, 200, 70];

/** Four quarters: red and green above, blue and yellow below. */
export function aPicture(width = 640, height = 400) {
  const quarters = Buffer.from([RED, GREEN, BLUE, YELLOW].flat());
  return sharp(quarters, { raw: { width: 2, height: 2, channels: 3 } }).resize(width, height, {
    fit: 'fill',
    kernel: 'nearest',
  });
}

export const photoForm = (entity_type, { id }, name, content, fields = {}) =>
  formWith(name, content, { document_type: 'Photo', entity_type, entity_id: id, ...fields });

/** Uploads a Photo, and waits until the worker has processed it. */
export async function readyPhoto(client, entityType, entity, fields = {}) {
  const form = photoForm(
    entityType,
    entity,
    'IMG_0001.jpg',
    await aPicture().jpeg().toBuffer(),
    fields,
  );
  return processed(client, await client.create('documents', form));
}
