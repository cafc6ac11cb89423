export { AcceptsFile } from './accepts-file.js';
export { contentFault } from './content-check.js';
export { DOCUMENT_MEMORY } from './memory-budget.js';
export { receiveFile } from './receive-file.js';
export { sendFile, type OutgoingFile } from './send-file.js';
export { UploadedFile, wrongFile } from './uploaded-file.js';
