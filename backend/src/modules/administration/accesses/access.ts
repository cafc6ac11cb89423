import { sql } from 'kysely';
import { defineRecord } from '#platform/define';
import { Text, Uuid, type Numbered, type RecordColumns, type RecordType } from '#platform/records';

/* Each sign-in or download is a record of its own, so that no person's or document's history grows. */

class SignInFields {
  @Text('IP address') address?: string | null;
}

class DownloadFields extends SignInFields {
  // A `@Reference` would stop a downloaded document from being deleted.
  @Uuid('Document', { required: true }) document_id!: string;
}

interface SignIn extends SignInFields, Numbered {
  /** Present only when the event was recorded late, and its timestamp would mislead. */
  occurred_at?: string;
}
type Download = SignIn & DownloadFields;

interface SignInRow {
  address: string | null;
  occurred_at: string | null;
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    sign_ins: SignInRow & RecordColumns;
    downloads: SignInRow & { document_id: string } & RecordColumns;
  }
}

const SINGAPORE_TIME = new Intl.DateTimeFormat('en-SG', {
  timeZone: 'Asia/Singapore',
  dateStyle: 'medium',
  timeStyle: 'medium',
});

const rowOf = ({ address, occurred_at }: SignIn): SignInRow => ({
  address: address ?? null,
  occurred_at: occurred_at ?? null,
});

const ACCESS_RECORD = {
  isAccessLog: true,
  restricted: { rows: sql`true`, to: 'administer' },
  personal: {
    clear: ['number', 'document_id', 'occurred_at'],
    owner: ({ created }) => created.by ?? undefined,
  },
  searchable: () => [],
  historyFields: {
    occurred_at: {
      label: 'Recorded late; it took place on',
      text: ({ occurred_at }) =>
        occurred_at ? SINGAPORE_TIME.format(new Date(occurred_at)) : null,
    },
  },
} satisfies Partial<RecordType<SignIn>>;

export const signInRecord = defineRecord({
  ...ACCESS_RECORD,
  name: 'sign-in',
  table: 'sign_ins',
  noun: { one: 'sign-in', many: 'sign-ins' },
  displayPrefix: 'SI',
  fields: SignInFields,
  events: { StaffSignedIn: [] },
  evolve: (_: SignIn, event: { type: 'StaffSignedIn'; data: SignIn }) => event.data,
  row: rowOf,
  label: () => 'Sign-in',
});

export const downloadRecord = defineRecord({
  ...ACCESS_RECORD,
  name: 'download',
  table: 'downloads',
  wording: { events: { IdDocumentDownloaded: 'downloaded ID' } },
  subjectField: 'document_id',
  displayPrefix: 'DL',
  fields: DownloadFields,
  events: { IdDocumentDownloaded: [] },
  evolve: (_: Download, event: { type: 'IdDocumentDownloaded'; data: Download }) => event.data,
  row: (download) => ({ ...rowOf(download), document_id: download.document_id }),
  label: () => 'Download',
});
