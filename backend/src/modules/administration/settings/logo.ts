import { LOGO_LIMITS } from '../../../../../common/logo.js';
import {
  checksumOf,
  contentFault,
  InvalidInput,
  TooLarge,
  UnsupportedType,
  type FileStore,
} from '../../../platform/index.js';

/** What the log knows of a logo. Its bytes are in the file store, under their checksum. */
export interface Logo {
  checksum: string;
  type: string;
}

const DATA_URL = /^data:[^,]*;base64,([A-Za-z0-9+/]*={0,2})$/;

const nameOf = (checksum: string) => `logos/${checksum}`;

async function imageTypeOf(content: Buffer): Promise<string | undefined> {
  if (!(await contentFault({ type: 'png', content }))) return 'image/png';
  if (!(await contentFault({ type: 'jpg', content }))) return 'image/jpeg';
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
  await files.writeIfAbsent(nameOf(checksum), content);
  return { checksum, type };
}

export async function logoAsDataUrl(files: FileStore, { checksum, type }: Logo): Promise<string> {
  const content = await files.read(nameOf(checksum));
  if (!content) throw new Error(`The file ${nameOf(checksum)} is missing`);
  return `data:${type};base64,${content.toString('base64')}`;
}
