import { ApiProperty } from '@nestjs/swagger';
import { sql, type RawBuilder } from 'kysely';
import type { SigningStatus } from '#common/documents';
import { REQUEST_STATUSES, type RequestStatus } from '#common/signing';
import type { OutgoingFile } from '#platform/api';
import { ExtensionPoint } from '#platform/define';
import { idsOf } from '#platform/records';
import type { Db } from '#platform/storage';

/* What documents need from the module that has them signed. */

export class SignatureProgress {
  @ApiProperty({ enum: REQUEST_STATUSES }) status!: RequestStatus;
  @ApiProperty({ type: 'integer' }) signer_count!: number;
  @ApiProperty({ type: 'integer' }) signed_count!: number;
  @ApiProperty() has_signed_copy!: boolean;
}

export abstract class SignedCopies {
  /** Undefined for a document that has none. */
  abstract open(documentId: string): Promise<OutgoingFile | undefined>;
}

export const signatureSources = new ExtensionPoint<{
  /** The `SignatureProgress` of the latest request on a row of `documents`. */
  selectProgress(): RawBuilder<unknown>;
  /** A query for the `id` of each record that it reads. */
  recordsOf(documentId: string): RawBuilder<unknown>;
}>();

export const signatureProgress = () =>
  sql<SignatureProgress | null>`coalesce(${sql.join(signatureSources.parts.map((part) => part.selectProgress()))})`;

export async function signatureRecordsOf(db: Db, id: string): Promise<string[]> {
  const queries = signatureSources.parts.map((part) => part.recordsOf(id));
  const { rows } = await sql<{ id: string }>`${sql.join(queries, sql` union all `)}`.execute(db);
  return idsOf(rows);
}

/** Only the signers complete a request, and nobody takes their signatures back. */
export const nextStatusesByHand = () => sql<SigningStatus[]>`
  array_remove(next_signing_statuses, case ${signatureProgress()} ->> 'status'
    when 'open' then 'signed' when 'expired' then 'signed' when 'completed' then 'pending_signature' end)`;
