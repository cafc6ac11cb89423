import Article from '@mui/icons-material/ArticleOutlined';
import Image from '@mui/icons-material/ImageOutlined';
import PictureAsPdf from '@mui/icons-material/PictureAsPdfOutlined';
import {
  FILE_IS_EMPTY,
  FILE_TOO_LARGE,
  IMAGE_FILE_TYPES,
  isImage,
  MAX_FILE_BYTES,
  typeInName,
  wrongTypeMessage,
  type FileType,
} from '../../../../common/files';
import { SPREADSHEET_EXTENSIONS, SPREADSHEET_LIMITS } from '../../../../common/spreadsheets';
import { formatNumber } from '../format';

export const formatSize = (bytes: number) => `${(bytes / 1024).toFixed(2)} KB`;

export function iconFor(fileName: string) {
  if (typeInName(fileName, ['pdf'])) return PictureAsPdf;
  return typeInName(fileName, IMAGE_FILE_TYPES) ? Image : Article;
}

/** Browsers show pictures themselves, and most of those on a desktop show PDFs too. */
export function canPreview(type: FileType): boolean {
  return isImage(type) || (type === 'pdf' && navigator.pdfViewerEnabled);
}

/** Returns the error that the server would give for this file, so that it shows without an upload. */
export function validateFile(file: File, types: readonly FileType[]): string | undefined {
  if (!typeInName(file.name, types)) return wrongTypeMessage(types, file.name);
  if (file.size === 0) return FILE_IS_EMPTY;
  return file.size > MAX_FILE_BYTES ? FILE_TOO_LARGE : undefined;
}

// The file types and the hint of a drop zone for spreadsheets and bank statements.

export const SPREADSHEET_TYPES = SPREADSHEET_EXTENSIONS.map((extension) => extension.slice(1));
export const SPREADSHEET_HINT = `CSV, XLSX, XLS or ODS, up to ${SPREADSHEET_LIMITS.megabytes} MB and ${formatNumber(SPREADSHEET_LIMITS.rows)} rows`;
