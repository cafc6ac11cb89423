import { FILE_IS_EMPTY, MAX_FILE_BYTES } from '../../../../../common/files';
import {
  MAX_PHOTO_PIXELS,
  notAPhotoMessage,
  PHOTO_IS_DAMAGED,
  photoNameFor,
  photoTypeOf,
  TOO_MANY_PIXELS,
} from '../../../../../common/photos';
import { ApiError } from '../../../api/request';
import { newKey } from '../../../api/send-once';

/** Tried in turn until the photo fits. Safari on an iPhone has no canvas over 4096 by 4096. */
const LONG_SIDES = [4096, 2048];
const PREVIEW_SIDE = 320;

/** A photo that has been checked, and is ready to be uploaded. */
export interface ChosenPhoto {
  /** Also its Idempotency-Key, so that a retry uploads nothing twice. */
  key: string;
  file: File;
  /** A small copy, as a data URL. */
  preview: string;
}

const unusable = (reason: string) => new ApiError(reason, 415);

/** An image element reads the size without decoding the pixels. */
function countPixels(file: File): Promise<number> {
  const src = URL.createObjectURL(file);
  return new Promise<number>((resolve, reject) => {
    const image = Object.assign(new Image(), { src });
    image.onload = () => resolve(image.naturalWidth * image.naturalHeight);
    image.onerror = () => reject(unusable(PHOTO_IS_DAMAGED));
  }).finally(() => URL.revokeObjectURL(src));
}

function draw(bitmap: ImageBitmap, longSide: number): HTMLCanvasElement {
  const scale = Math.min(1, longSide / Math.max(bitmap.width, bitmap.height));
  const width = Math.ceil(bitmap.width * scale);
  const height = Math.ceil(bitmap.height * scale);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) throw unusable('This browser has too little memory for the photo');

  // A JPEG has no transparency, and would otherwise show black there.
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  return canvas;
}

async function scaleDown(bitmap: ImageBitmap, name: string): Promise<File> {
  for (const side of LONG_SIDES) {
    const blob = await new Promise<Blob | null>((resolve) =>
      draw(bitmap, side).toBlob(resolve, 'image/jpeg', 0.9),
    );
    if (blob && blob.size <= MAX_FILE_BYTES) return new File([blob], photoNameFor(name, 'jpg'));
  }
  throw unusable('The photo is over 10 MB, and this browser could not scale it down');
}

/** Throws the reason why a file is no usable photo, and scales down one that is over the limit. */
export async function preparePhoto(chosen: File): Promise<ChosenPhoto> {
  if (chosen.size === 0) throw unusable(FILE_IS_EMPTY);
  const head = new Uint8Array(await chosen.slice(0, 12).arrayBuffer());
  const type = photoTypeOf(head);
  if (!type) throw unusable(notAPhotoMessage(head));
  if ((await countPixels(chosen)) > MAX_PHOTO_PIXELS) throw unusable(TOO_MANY_PIXELS);

  const bitmap = await createImageBitmap(chosen).catch(() => {
    throw unusable(PHOTO_IS_DAMAGED);
  });
  try {
    // The bytes are copied, since a phone may withdraw its file before an upload is retried.
    const file =
      chosen.size > MAX_FILE_BYTES
        ? await scaleDown(bitmap, chosen.name)
        : new File([await chosen.arrayBuffer()], photoNameFor(chosen.name, type));
    return { key: newKey(), file, preview: draw(bitmap, PREVIEW_SIDE).toDataURL('image/jpeg') };
  } finally {
    bitmap.close();
  }
}
