import { IMAGE_FILE_TYPES } from '#common/files';
import { notAPhotoMessage, photoNameFor, photoTypeOf } from '#common/photos';
import { unsupportedFile, UploadedFile } from '#platform/api';
import { TooLarge } from '#platform/errors';
import { findSizeError } from './images.js';

/** Refuses a file whose header shows that it cannot be a Photo, and names any other by its content. */
export async function acceptPhoto({ name, content }: UploadedFile): Promise<UploadedFile> {
  const type = photoTypeOf(content);
  if (!type) throw unsupportedFile(notAPhotoMessage(content));

  const sizeError = await findSizeError(content);
  if (sizeError) throw new TooLarge(sizeError, { file: sizeError });
  return new UploadedFile(photoNameFor(name, type), content, IMAGE_FILE_TYPES);
}
