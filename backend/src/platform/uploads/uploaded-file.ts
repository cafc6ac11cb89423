import {
  FILE_IS_EMPTY,
  FILE_TOO_LARGE,
  MOST_FILE_BYTES,
  typeInName,
  wrongTypeMessage,
  type FileType,
} from '../../../../common/files.js';
import { InvalidInput, TooLarge, UnsupportedType } from '../errors.js';
import { isStorableText } from '../fields/text-fields.js';
import { checksumOf } from '../keys/digest.js';

const LONGEST_NAME = 255;

export const fileTooLarge = () => new TooLarge(FILE_TOO_LARGE, { file: FILE_TOO_LARGE });
export const wrongFile = (message: string) => new UnsupportedType(message, { file: message });

/** The type that an acceptable name claims. */
export function checkFileName(name: string, types: readonly FileType[]): FileType {
  if (!isStorableText(name) || /[\r\n]/.test(name)) {
    throw new InvalidInput({ file: 'The file name contains a character that cannot be stored' });
  }
  if (name.length > LONGEST_NAME) {
    throw new InvalidInput({ file: `The file name must be ${LONGEST_NAME} characters or less` });
  }

  const type = typeInName(name, types);
  if (!type) throw wrongFile(wrongTypeMessage(types));
  return type;
}

/** A file whose name and size are acceptable. Its content has yet to be judged. */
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
    if (content.length > MOST_FILE_BYTES) throw fileTooLarge();
    this.checksum = checksumOf(content);
  }

  /** What stands for the file when a request is compared with an earlier one. */
  toJSON() {
    return { name: this.name, checksum: this.checksum };
  }
}
