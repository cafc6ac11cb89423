import { sql } from 'kysely';
import type { SignerStatus, Strokes } from '#common/signing';
import { termName } from '#common/terms';
import { defineRecord } from '#platform/define';
import { Text, Uuid, type Numbered, type RecordColumns } from '#platform/records';
import { signedCopyNameOf } from './request.js';

class SignerFields {
  @Uuid('Request', { required: true, fixed: true }) request_id!: string;
  @Uuid('Document', { required: true, fixed: true }) document_id!: string;
  @Uuid('Contact', { fixed: true }) contact_id!: string | null;
  @Text('Name', { required: true }) name!: string;
  /** Only for somebody who is no contact. A contact's address is read when it is needed. */
  @Text('Email') email!: string | null;
}

interface Signature {
  signed_name: string;
  strokes: Strokes | null;
  network_address: string | null;
}

interface SignerRow extends SignerFields {
  status: SignerStatus;
  answered_at: string | null;
  signed_name: string | null;
  reason: string | null;
  erased: boolean;
}

export type Signer = SignerRow & Omit<Signature, 'signed_name'> & Numbered;

type SignerEvent =
  | { type: 'SignerAdded'; data: SignerFields & Numbered }
  | { type: 'SignerSigned'; data: Signature & { answered_at: string } }
  | { type: 'SignerDeclined'; data: { reason: string | null; answered_at: string } }
  | { type: 'SigningLinkIssued' | 'SignerErased'; data: Record<string, never> };

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    signers: SignerRow & RecordColumns;
  }
}

/** The sealed fields, as an erasure leaves them. */
const BLANK = {
  name: 'Erased signer',
  email: null,
  signed_name: null,
  strokes: null,
  network_address: null,
  reason: null,
};

function evolve(signer: Signer, event: SignerEvent): Signer {
  switch (event.type) {
    case 'SignerAdded':
      return { ...BLANK, ...event.data, status: 'pending', answered_at: null, erased: false };
    case 'SignerSigned':
      return { ...signer, ...event.data, status: 'signed' };
    case 'SignerDeclined':
      return { ...signer, ...event.data, status: 'declined' };
    case 'SigningLinkIssued':
      return signer;
    case 'SignerErased':
      return { ...signer, ...BLANK, erased: true };
  }
}

/** One person's part in a request. It has a key of its own, since a signer need not be a contact. */
export const signerRecord = defineRecord({
  name: 'signer',
  table: 'signers',
  displayPrefix: 'SGN',
  fields: SignerFields,
  events: {
    SignerAdded: [],
    SigningLinkIssued: [],
    SignerSigned: [],
    SignerDeclined: [],
    SignerErased: [],
  },
  evolve,
  subjectField: 'document_id',
  attachedTo: (ids) => sql`document_id in ${ids}`,
  personal: {
    clear: ['number', 'request_id', 'document_id', 'contact_id', 'answered_at'],
    owner: ({ id }) => id,
  },
  erasure: {
    events: ['SignerErased'],
    files: ({ erased, request_id }) => (erased ? [signedCopyNameOf(request_id)] : []),
  },
  // The drawing and the network address are for the certificate alone, so no table has them.
  row: ({ strokes: _strokes, network_address: _address, ...row }) => row,
  label: ({ name }) => name,
  searchable: () => [],
  minorRows: sql`true`,
  historyFields: { status: { label: 'Status', text: ({ status }) => termName(status) } },
  wording: {
    isIncidental: true,
    events: {
      SigningLinkIssued: 'made a signing link for',
      SignerSigned: 'signed',
      SignerDeclined: 'declined to sign',
      SignerErased: 'erased a signer of',
    },
  },
});
