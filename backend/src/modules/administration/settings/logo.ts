import { LOGO_LIMITS } from '#common/logo';
import { findContentError } from '#platform/api';
import { InvalidInput, TooLarge, UnsupportedType } from '#platform/errors';
import { checksumOf, type FileStore } from '#platform/storage';

/** A logo as events store it. The image is in the file store, under its checksum. */
export interface Logo {
  checksum: string;
  type: string;
}

const DATA_URL = /^data:[^,]*;base64,([A-Za-z0-9+/]*={0,2})$/;

const fileNameOf = (checksum: string) => `logos/${checksum}`;

async function imageTypeOf(content: Buffer): Promise<string | undefined> {
  if (!(await findContentError({ type: 'png', content }))) return 'image/png';
  if (!(await findContentError({ type: 'jpg', content }))) return 'image/jpeg';
  return undefined;
}

/** The bytes decide the type, whatever the URL claims. SVG is refused: it can hold script. */
export async function storeLogo(files: FileStore, dataUrl: string): Promise<Logo> {
  const { bytes, tooLarge, wrongType } = LOGO_LIMITS;
  const [, base64] = DATA_URL.exec(dataUrl) ?? [];
  if (base64 === undefined) throw new InvalidInput({ logo: 'Logo must be a base64 data URL' });

  const content = Buffer.from(base64, 'base64');
  if (content.length > bytes) throw new TooLarge(tooLarge, { logo: tooLarge });

  const type = await imageTypeOf(content);
  if (!type) throw new UnsupportedType(wrongType, { logo: wrongType });

  const checksum = checksumOf(content);
  await files.writeIfAbsent(fileNameOf(checksum), content);
  return { checksum, type };
}

export async function logoAsDataUrl(files: FileStore, { checksum, type }: Logo): Promise<string> {
  const content = await files.read(fileNameOf(checksum));
  if (!content) throw new Error(`The file ${fileNameOf(checksum)} is missing`);
  return `data:${type};base64,${content.toString('base64')}`;
}
