import type { Feature } from '#platform/define';
import { documentFilesFeature } from './documents/index.js';
import { documents as documentsResource } from './documents/resource.js';
import { documentErasureFeature } from './erasure/index.js';
import { uploadsFeature } from './uploads/index.js';

export { addDocument, type NewDocument } from './documents/add-document.js';
export { DocumentContent } from './documents/content.js';
export { GeneratedDocuments } from './documents/generated-documents.js';
export { documents as documentsResource, DocumentView } from './documents/resource.js';
export { fileKind, IS_AGREEMENT } from './documents/resource.js';
export { DocumentProcessing } from './documents/processing.js';
export { signatureSources, SignedCopies } from './documents/signatures.js';
export { encodeWebp } from './photos/images.js';
export type { Document } from './records/document.js';
export { acceptPhoto } from './photos/accept-photo.js';
export { IS_READY_PHOTO, PhotoSummary, photoSummaryOf } from './photos/photo-summary.js';
export { documentRecord } from './records/record.js';
export { planDocumentErasure } from './erasure/erasure-plan.js';
export {
  erasureScopeOf,
  personalRecords,
  placeLinks,
  recordsAtPlaces,
  type ErasureScope,
} from './erasure/erasure-scope.js';
export { findMentions, mentions } from './erasure/mentions.js';
export { attachUpload, UploadReference } from './uploads/attach-upload.js';

export const documents: Feature[] = [
  documentsResource,
  documentFilesFeature,
  documentErasureFeature,
  uploadsFeature,
];
