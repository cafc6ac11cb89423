import {
  FILE_IS_EMPTY,
  FILE_TOO_LARGE,
  MAX_FILE_BYTES,
  typeInName,
  wrongTypeMessage,
  type FileType,
} from '#common/files';
import { InvalidInput, TooLarge, UnsupportedType } from '../../errors.js';
import { isStorableText } from '../../records/fields/text-fields.js';
import { checksumOf } from '../../storage/keys/digest.js';

const MAX_NAME_LENGTH = 255;

export const fileTooLarge = () => new TooLarge(FILE_TOO_LARGE, { file: FILE_TOO_LARGE });
export const unsupportedFile = (message: string) => new UnsupportedType(message, { file: message });

/** Validates a file name, and returns the type that its extension claims. */
export function checkFileName(name: string, types: readonly FileType[]): FileType {
  if (!isStorableText(name) || /[\r\n]/.test(name)) {
    throw new InvalidInput({ file: 'The file name contains a character that cannot be stored' });
  }
  if (name.length > MAX_NAME_LENGTH) {
    throw new InvalidInput({ file: `The file name must be ${MAX_NAME_LENGTH} characters or less` });
  }

  const type = typeInName(name, types);
  if (!type) throw unsupportedFile(wrongTypeMessage(types, name));
  return type;
}

/** A file with a valid name and size. `findContentError` checks its content. */
export class UploadedFile {
  readonly type: FileType;
  readonly checksum: string;

  constructor(
    readonly name: string,
    readonly content: Buffer,
    types: readonly FileType[],
  ) {
    this.type = checkFileName(name, types);
    if (content.length === 0) throw new InvalidInput({ file: FILE_IS_EMPTY });
    if (content.length > MAX_FILE_BYTES) throw fileTooLarge();
    this.checksum = checksumOf(content);
  }

  /** Represents the file in a request's idempotency hash. */
  toJSON() {
    return { name: this.name, checksum: this.checksum };
  }
}
