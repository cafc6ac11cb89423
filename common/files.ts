/* What may be uploaded. The browser checks it before sending, and the server checks it again. */

import { HEIC_ADVICE } from './photos.js';

export const MAX_FILE_BYTES = 10 * 1024 * 1024;

export const FILE_TOO_LARGE = 'The file must be 10 MB or less';
export const FILE_IS_EMPTY = 'The file is empty';
export const FILE_IS_MISSING = 'At least one file required';

export const LEASE_FILE_TYPES = ['pdf', 'doc', 'docx'] as const;
export const IMAGE_FILE_TYPES = ['jpg', 'jpeg', 'png'] as const;
export const FILE_TYPES = [...LEASE_FILE_TYPES, ...IMAGE_FILE_TYPES] as const;
export type FileType = (typeof FILE_TYPES)[number];

/** The type that a name's extension claims, if it is one of these. */
export function typeInName(name: string, types: readonly FileType[]): FileType | undefined {
  return types.find((type) => name.toLowerCase().endsWith(`.${type}`));
}

export function isImage(type: FileType): boolean {
  return IMAGE_FILE_TYPES.some((image) => image === type);
}

/** `PDF, DOC or DOCX` */
export function listTypes(types: readonly string[]): string {
  const names = types.filter((type) => type !== 'jpeg').map((type) => type.toUpperCase());
  return names.join(', ').replace(/, (?=\w+$)/, ' or ');
}

export function wrongTypeMessage(types: readonly FileType[], name = ''): string {
  if (types.includes('jpg') && /\.hei[cf]$/i.test(name)) return HEIC_ADVICE;
  return `The file must be a ${listTypes(types)}`;
}
