import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { DAY_MS } from '#common/calendar';
import {
  REQUEST_STATUSES,
  SIGNED_COPY_DAYS,
  SIGNER_STATUSES,
  type RequestStatus,
  type SignerStatus,
} from '#common/signing';
import { OptionalId, OptionalText } from '#platform/api';
import type { Db } from '#platform/storage';
import { SuggestedSigner } from './suggested-signers.js';

class SignerView {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @OptionalId() contact_id!: string | null;
  @ApiProperty() name!: string;
  @OptionalText() email!: string | null;
  @OptionalText() phone_code!: string | null;
  @OptionalText() phone!: string | null;
  @ApiProperty({ enum: SIGNER_STATUSES }) status!: SignerStatus;
  @ApiProperty({ type: String, format: 'date-time', nullable: true }) answered_at!: string | null;
  @OptionalText('The name that they typed') signed_name!: string | null;
  @OptionalText('Why they declined') reason!: string | null;
  @ApiProperty() erased!: boolean;
}

class SignatureRequestView {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ enum: REQUEST_STATUSES }) status!: RequestStatus;
  @ApiProperty({ format: 'date-time' }) requested_at!: string;
  @ApiProperty({ format: 'date-time' }) expires_at!: string;
  @OptionalText('SHA-256 of the signed copy, while there is one') copy_checksum!: string | null;
  @ApiProperty({ description: 'Its links work, to sign or to fetch the signed copy' })
  has_links!: boolean;
  @ApiProperty({ type: [SignerView] }) signers!: SignerView[];
}

export class DocumentSignatures {
  @ApiProperty({ type: [SignatureRequestView], description: 'The latest first' })
  requests!: SignatureRequestView[];
  @ApiProperty({ type: [SuggestedSigner] }) suggested_signers!: SuggestedSigner[];
  @ApiProperty({
    type: [String],
    example: ['monthly rent'],
    description: 'What has changed on its tenancy or lease since it was filed',
  })
  changed_terms!: string[];
}

/** Of the row `request` of `signature_requests`. */
export const requestStatus = () => sql<RequestStatus>`case
  when request.status = 'open' and request.expires_at <= ${new Date().toISOString()} then 'expired'
  else request.status end`;

export const SIGNED_COPY_MS = SIGNED_COPY_DAYS * DAY_MS;

/** Whether the links of the row `request` work, to sign or to fetch the signed copy. */
export const hasLinks = () => sql<boolean>`(${requestStatus()} = 'open' or coalesce(
  copy_status <> 'erased' and completed_at > ${new Date(Date.now() - SIGNED_COPY_MS).toISOString()}, false))`;

/** Signers, each with the addresses that reach them now. */
export const selectSigners = (db: Db) =>
  db
    .selectFrom('signers')
    .leftJoin('contacts', 'contacts.id', 'contact_id')
    .select(['signers.id', 'contact_id', 'signers.name', 'signers.status', 'signers.erased'])
    .select(['personal_phone_code as phone_code', 'personal_phone as phone'])
    .select(sql<string | null>`coalesce(personal_email, signers.email)`.as('email'))
    .select(['answered_at', 'signed_name', 'reason'])
    .orderBy('signers.number');

export async function readRequests(db: Db, documentId: string): Promise<SignatureRequestView[]> {
  const requests = await db
    .selectFrom('signature_requests as request')
    .select(['id', requestStatus().as('status'), 'system_created_at as requested_at'])
    .select(['expires_at', 'copy_checksum', hasLinks().as('has_links')])
    .where('document_id', '=', documentId)
    .orderBy('number', 'desc')
    .execute();

  return Promise.all(
    requests.map(async (request) => ({
      ...request,
      signers: await selectSigners(db).where('request_id', '=', request.id).execute(),
    })),
  );
}

/** A document's `signatures`, in the query for its view. */
export const selectProgress = () => sql`(
  select json_build_object('status', ${requestStatus()},
    'signer_count', count(*), 'signed_count', count(*) filter (where signers.status = 'signed'),
    'has_signed_copy', coalesce(copy_status <> 'erased', false))
  from signature_requests as request join signers on request_id = request.id
  where request.document_id = documents.id
  group by request.number, request.status, expires_at, copy_status
  order by request.number desc limit 1)`;

/** A query for the documents that a contact has signed, along with everybody else. */
export const documentsSignedBy = (contactId: string) => sql`(
  select request.document_id from signature_requests as request join signers on request_id = request.id
  where contact_id = ${contactId} and request.status = 'completed')`;
