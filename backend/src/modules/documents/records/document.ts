import {
  DOCUMENT_TYPES,
  isAgreement,
  PHOTO_STAGES,
  SIGNING_STATUSES,
  type DocumentType,
  type PhotoStage,
  type ProcessingStatus,
  type SigningStatus,
} from '#common/documents';
import type { FileType } from '#common/files';
import { Conflict, InvalidInput } from '#platform/errors';
import { changedValues, Choice, Text, type Numbered } from '#platform/records';

export class DocumentFields {
  @Text('Title', { required: true, max: 255 }) document_title!: string;

  @Choice('Document type', DOCUMENT_TYPES, { required: 'Document type required' })
  document_type!: DocumentType;

  @Choice('Signing status', SIGNING_STATUSES, { required: true })
  signing_status!: SigningStatus;

  @Choice('Photo stage', PHOTO_STAGES, {
    description: 'Whether a Photo is from before or after the work',
  })
  photo_stage?: PhotoStage | null;
}

export interface Entity {
  /** The name of a record type. */
  entity_type: string;
  entity_id: string;
}

export interface FileDetails {
  /** Names the stored file, so that no store ever holds a name that a user chose. */
  file_id: string;
  file_name: string;
  file_type: FileType;
  file_size: number;
}

export interface StoredFile {
  bucket: string;
  file_path: string;
  checksum: string;
  /** For a Photo, whose stored file is not the one that was uploaded. */
  file_size?: number;
}

interface Uploaded extends DocumentFields, FileDetails, Numbered {
  primary: Entity;
  supporting: Entity[];
}

export interface Document extends Uploaded, Partial<Omit<StoredFile, 'file_size'>> {
  processing_status: ProcessingStatus;
  rejection_reason?: string;
  previous_signing_status?: SigningStatus;
  /** The status that comes back if the document is made an agreement again. */
  status_as_agreement?: SigningStatus;
  name_erased?: true;
  /** The file has been erased, besides the names. */
  erased?: true;
}

export type DocumentEvent =
  | { type: 'DocumentUploaded'; data: Uploaded }
  | { type: 'DocumentFiled'; data: StoredFile }
  | { type: 'DocumentRejected'; data: { rejection_reason: string } }
  | { type: 'DocumentCorrected'; data: Partial<DocumentFields> }
  | { type: 'SigningStatusChanged'; data: { signing_status: SigningStatus } }
  | { type: 'DocumentErased' | 'DocumentNameErased'; data: { contact_id: string } };

/** What a document is called once its title and its file's name are erased. */
function erasedNames({ document_type, file_type }: Uploaded) {
  return { document_title: `${document_type} (name erased)`, file_name: `document.${file_type}` };
}

function withStatusForType(document: Document): Document {
  const { document_type, signing_status, status_as_agreement = 'draft' } = document;
  const hasStatus = signing_status !== 'not_applicable';
  if (isAgreement(document_type) === hasStatus) return document;

  return hasStatus
    ? { ...document, signing_status: 'not_applicable', status_as_agreement: signing_status }
    : { ...document, signing_status: status_as_agreement };
}

export function evolve(document: Document, event: DocumentEvent): Document {
  switch (event.type) {
    case 'DocumentUploaded':
      return { ...erasedNames(event.data), ...event.data, processing_status: 'pending' };
    case 'DocumentFiled':
      return { ...document, ...event.data, processing_status: 'ready' };
    case 'DocumentRejected':
      return { ...document, ...event.data, processing_status: 'rejected' };
    case 'DocumentCorrected':
      return withStatusForType({ ...document, ...event.data });
    case 'SigningStatusChanged':
      return { ...document, ...event.data, previous_signing_status: document.signing_status };
    case 'DocumentNameErased':
      return { ...document, ...erasedNames(document), name_erased: true };
    case 'DocumentErased':
      return {
        ...document,
        ...erasedNames(document),
        // The worker will never process a file that was erased while it was pending.
        ...(document.processing_status === 'pending' && { processing_status: 'rejected' }),
        erased: true,
      };
  }
}

/** The usual next status comes first. The previous status is allowed, to undo a mistake. */
export function nextSigningStatuses(document: Document): SigningStatus[] {
  if (document.processing_status === 'rejected') return [];

  const steps: Record<SigningStatus, SigningStatus[]> = {
    draft: ['pending_signature', 'cancelled'],
    pending_signature: ['signed', 'draft', 'cancelled'],
    signed: ['expired', 'pending_signature', 'cancelled'],
    expired: ['signed'],
    cancelled: [document.previous_signing_status ?? 'draft'],
    not_applicable: [],
  };
  return steps[document.signing_status];
}

const hasNoStatus = (type: DocumentType) => `The type ${type} has no signing status`;

function changeSigningStatus(document: Document, signing_status: SigningStatus): DocumentEvent {
  const allowed = nextSigningStatuses(document);
  if (allowed.includes(signing_status)) {
    return { type: 'SigningStatusChanged', data: { signing_status } };
  }

  const message = !isAgreement(document.document_type)
    ? hasNoStatus(document.document_type)
    : allowed.length === 0
      ? 'The signing status of a rejected file cannot change'
      : `A document that is ${document.signing_status} can only become ${allowed.join(' or ')}`;
  throw new Conflict(message, { signing_status: message });
}

/** `draft` is the request's default, so it is accepted for every type. */
export function initialStatus(type: DocumentType, given: SigningStatus = 'draft'): SigningStatus {
  if (isAgreement(type) === (given !== 'not_applicable')) return given;
  if (given === 'draft') return 'not_applicable';

  const message = isAgreement(type) ? `The type ${type} needs a signing status` : hasNoStatus(type);
  throw new InvalidInput({ signing_status: message });
}

export function checkStage(type: DocumentType, stage?: PhotoStage | null): void {
  if (stage && type !== 'Photo')
    throw new InvalidInput({ photo_stage: 'Only a Photo has a stage' });
}

/** A Photo's file is rewritten and any other is kept exactly, so neither can stand for the other. */
function checkTypeChange(from: DocumentType, to: DocumentType): void {
  if ((from === 'Photo') === (to === 'Photo')) return;

  const message =
    to === 'Photo'
      ? 'A document cannot become a Photo, since its file is kept exactly as it came. Upload the file again as a Photo'
      : `A Photo cannot change its type, since its original file is not kept. Upload the file again as ${to}`;
  throw new Conflict(message, { document_type: message });
}

export function correct(document: Document, wanted: Partial<DocumentFields>): DocumentEvent[] {
  const { signing_status, ...data } = changedValues(DocumentFields, document, wanted) ?? {};
  checkTypeChange(document.document_type, data.document_type ?? document.document_type);
  checkStage(document.document_type, data.photo_stage);

  const events: DocumentEvent[] = [];
  if (Object.keys(data).length > 0) events.push({ type: 'DocumentCorrected', data });

  // A change of type may already have brought the wanted status.
  const corrected = events.reduce(evolve, document);
  if (signing_status && signing_status !== corrected.signing_status) {
    events.push(changeSigningStatus(corrected, signing_status));
  }
  return events;
}

export function bucketFor(type: DocumentType): string {
  if (type === 'Photo') return 'photos';
  if (!isAgreement(type)) return 'other-documents';
  if (type === 'ID Document') return 'tenant-documents';
  return type.startsWith('Landlord') ? 'landlord-agreements' : 'tenant-agreements';
}

export const BUCKETS = [...new Set(DOCUMENT_TYPES.map(bucketFor))];

/** A file's name within its bucket. */
export function filePathOf(entityId: string, file: Pick<FileDetails, 'file_id' | 'file_type'>) {
  return `${entityId}/${file.file_id}.${file.file_type}`;
}

export const THUMBNAIL_BUCKET = 'thumbnails';

export const thumbnailNameOf = (fileId: string) => `${THUMBNAIL_BUCKET}/${fileId}.jpg`;

/** A worker may have copied the file without recording that, and under an earlier document type. */
export function possibleFileNames(entityId: string, file: FileDetails): string[] {
  const filed = BUCKETS.map((bucket) => `${bucket}/${filePathOf(entityId, file)}`);
  return [`incoming/${file.file_id}`, thumbnailNameOf(file.file_id), ...filed];
}
