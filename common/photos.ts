/* What may be a Photo. The browser checks it before sending, and the server checks it again. */

export const MAX_PHOTO_PIXELS = 100_000_000;

export const TOO_MANY_PIXELS =
  'The photo must be 100 megapixels or less. Take it at a lower resolution, or scale it down';
export const PHOTO_IS_DAMAGED = 'The photo is incomplete or damaged';
export const HEIC_ADVICE =
  'HEIC photos cannot be read. Export this one as a JPEG, or on the iPhone choose Settings > Camera > Formats > Most Compatible';

type PhotoType = 'jpg' | 'png';

const firstBytes = (content: Uint8Array) => String.fromCharCode(...content.subarray(0, 12));

/** A photo's type goes by its content, since chat apps save PNGs under the name of a JPEG. */
export function photoTypeOf(content: Uint8Array): PhotoType | undefined {
  const head = firstBytes(content);
  if (head.startsWith('\xff\xd8\xff')) return 'jpg';
  return head.startsWith('\x89PNG') ? 'png' : undefined;
}

export function notAPhotoMessage(content: Uint8Array): string {
  const isHeic = /ftyp(hei.|hev.|mif1)$/.test(firstBytes(content));
  return isHeic ? HEIC_ADVICE : 'A photo must be a JPEG or PNG';
}

/** The name, with an extension that fits the content. */
export function photoNameFor(name: string, type: PhotoType): string {
  const fits = type === 'png' ? /\.png$/i : /\.jpe?g$/i;
  return fits.test(name) ? name : `${name.replace(/\.\w{3,4}$/, '')}.${type}`;
}
