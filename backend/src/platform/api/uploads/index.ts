export { AcceptsFile } from './accepts-file.js';
export { Archives, type ArchiveEntry } from './archives.js';
export { findContentError } from '../../formats/documents/content-check.js';
export { DOCUMENT_MEMORY } from './memory-budget.js';
export { readDocx } from '../../formats/documents/read-docx.js';
export { receiveFile } from './receive-file.js';
export { receiveSpreadsheet } from './receive-spreadsheet.js';
export { sendFile, type OutgoingFile } from './send-file.js';
export { UploadedFile, unsupportedFile } from '../../formats/documents/uploaded-file.js';
