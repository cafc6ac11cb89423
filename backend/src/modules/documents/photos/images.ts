import { Mutex } from 'async-mutex';
import type { Metadata, SharpOptions } from 'sharp';
import { MAX_PHOTO_PIXELS, PHOTO_IS_DAMAGED, TOO_MANY_PIXELS } from '#common/photos';

/*
 * sharp decodes and encodes on a thread of its own, so no request waits for a photo. Its memory is
 * the server's, which the limits here bound.
 */

/** A larger photo is scaled down, since turning one upright holds all of its pixels in memory. */
const MAX_STORED_PIXELS = 4096 * 4096;
const MAX_DECODING_BYTES = 40 * 1024 * 1024;
const THUMBNAIL_SIDE = 480;

/** Some cameras always write these faults, and their pictures are whole. */
const HARMLESS_WARNING = /Invalid SOS parameters|extraneous bytes before marker 0xd9/;
const OUT_OF_MEMORY = /out of memory|insufficient memory/i;

const oneAtATime = new Mutex();

/** The library is loaded with the first photo, so a server that handles none does not hold it. */
async function open(content: Uint8Array, options?: SharpOptions) {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  sharp.concurrency(1);
  return sharp(content, { limitInputPixels: MAX_PHOTO_PIXELS, ...options });
}

async function readHeader(content: Buffer): Promise<Metadata | undefined> {
  const image = await open(content, { limitInputPixels: false, failOn: 'none' });
  return image.metadata().catch(() => undefined);
}

/** A progressive file has to be decoded whole, where any other is read a few rows at a time. */
function decodingBytes(header: Metadata): number {
  const { isProgressive, format, width, height, channels, depth, chromaSubsampling } = header;
  if (!isProgressive) return 0;

  const samples =
    width * height * (chromaSubsampling === '4:2:0' && channels === 3 ? 1.5 : channels);
  return samples * (format === 'jpeg' || depth === 'ushort' ? 2 : 1);
}

function sizeErrorOf(header: Metadata): string | undefined {
  if (header.width * header.height > MAX_PHOTO_PIXELS) return TOO_MANY_PIXELS;
  if (decodingBytes(header) <= MAX_DECODING_BYTES) return undefined;
  return 'The photo is too large for a progressive (interlaced) file. Save it without that option, or scale it down';
}

/** Returns a message if a photo is too large to process. It reads only the file's header. */
export async function findSizeError(content: Buffer): Promise<string | undefined> {
  const header = await readHeader(content);
  return header && sizeErrorOf(header);
}

/** sharp writes no metadata unless it is asked to, and converts the colours to sRGB first. */
async function rewrite(content: Buffer, header: Metadata, failOn: 'warning' | 'error') {
  const image = await open(content, { autoOrient: true, failOn });
  // With 16 bits and a profile, sharp would convert to Display P3, and the colours would fade.
  if (header.space === 'rgb16') image.pipelineColourspace('srgb');

  const { width, height } = header.autoOrient;
  const scale = Math.sqrt(MAX_STORED_PIXELS / (width * height));
  if (scale < 1) image.resize(Math.floor(width * scale));

  // Optimised coding would hold the whole picture in memory again.
  if (header.format === 'jpeg') image.jpeg({ quality: 88, optimiseCoding: false });
  else image.png({ adaptiveFiltering: true });
  return image.toBuffer();
}

async function thumbnailOf(photo: Buffer): Promise<Buffer> {
  return (await open(photo))
    .resize(THUMBNAIL_SIDE, THUMBNAIL_SIDE, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .jpeg({ quality: 75 })
    .toBuffer();
}

type Processed = { photo: Buffer; thumbnail: Buffer } | { rejection_reason: string };

/** Turns a JPEG or PNG upright, removes its metadata, and makes its thumbnail. */
export function processPhoto(content: Buffer): Promise<Processed> {
  return oneAtATime.runExclusive(async () => {
    const header = await readHeader(content);
    if (!header) return { rejection_reason: PHOTO_IS_DAMAGED };
    const sizeError = sizeErrorOf(header);
    if (sizeError) return { rejection_reason: sizeError };

    try {
      const photo = await rewrite(content, header, 'warning').catch((error: unknown) => {
        if (!HARMLESS_WARNING.test(String(error))) throw error;
        return rewrite(content, header, 'error');
      });
      return { photo, thumbnail: await thumbnailOf(photo) };
    } catch (error) {
      // A lack of memory is no fault of the file's, so the job is retried.
      if (OUT_OF_MEMORY.test(String(error))) throw error;
      return { rejection_reason: PHOTO_IS_DAMAGED };
    }
  });
}

/** Compresses a picture that has four bytes to a pixel. */
export async function encodeWebp(pixels: Uint8Array, size: { width: number; height: number }) {
  const raw = { width: size.width, height: size.height, channels: 4 } as const;
  return (await open(pixels, { raw })).removeAlpha().webp({ effort: 1 }).toBuffer();
}
