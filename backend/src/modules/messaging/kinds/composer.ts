import { sql } from 'kysely';
import { toE164 } from '#common/phones';
import type { Permission } from '#common/permissions';
import type { UnitOfWork } from '#platform/eventing';
import type { RecordType } from '#platform/records';
import type { Db } from '#platform/storage';
import type { LinkOptions } from '#modules/portal';
import type { Printable } from '#modules/printing';
import type { MessageText } from '../records/message.js';

export interface Recipient {
  id: string;
  name: string;
  email: string | null;
  phone_code?: string | null;
  phone?: string | null;
}

/** What one person would be told about one record, going by the records as they are now. */
export interface Draft {
  entity_type: string;
  entity_id: string;
  /** Such as INV-000001. */
  reference: string;
  tenancy_id?: string | null;
  property_id?: string | null;
  recipient: Recipient | null;
  place?: string;
  amount?: number;
  /** For the wording's merge fields. */
  values: Record<string, string>;
  /** The figures, which follow the wording so that no edit of it can lose them. */
  details?: [label: string, value: string][];
  /** Why there is nothing to send. */
  obstacle?: string | undefined;
  /** Why it should wait. It stops an email, and is a warning to somebody who opens it in WhatsApp. */
  hold?: string | undefined;
}

/** Where the button under a message leads. */
export type LinkTarget =
  | ({ to: 'portal' } & Omit<LinkOptions, 'isEmailed'>)
  | { to: 'password' }
  | { to: 'record' }
  | { to: 'signing' };

/**
 * One kind of message. Its `draft` serves the preview, the command that queues it and the worker that
 * sends it, so a message that has waited in the queue has no stale figure.
 */
export interface Composer {
  label: string;
  /** The wording until an administrator changes it. */
  subject: string;
  body: string;
  /** Its merge fields, besides those that every kind has, each with an example. */
  fields: Record<string, string>;
  /** Those that staff type for each sending, and which may themselves have merge fields. */
  typedFields?: string[];
  /** Its text is that of the moment when it was queued, and is not drafted again. */
  isFixed?: true;
  /** Its text is sent and never stored. */
  isTransient?: true;
  /** `given` has what somebody typed, or what the message was queued with. */
  draft(work: UnitOfWork, ids: string[], given: MessageText): Promise<Draft[]>;
  attachment?(work: UnitOfWork, entityId: string, recipientId: string): Promise<Printable>;
  link?: { label: string; target(entityId: string): LinkTarget };
}

/** A kind that staff choose to send, about records of one type. */
export interface SendableComposer extends Composer {
  about: RecordType;
  permission: Permission;
  /** How often one person gets it about one record, unless somebody chooses Send Again. */
  once: 'ever' | 'a day';
}

/** Null for a contact who is deleted or erased. */
export const selectRecipient = (idColumn: string) => sql<Recipient | null>`(
  select json_build_object('id', id, 'name', label, 'email', personal_email,
    'phone_code', personal_phone_code, 'phone', personal_phone)
  from contacts where contacts.id = ${sql.ref(idColumn)} and system_deleted_at is null and not erased)`;

export async function readRecipient(db: Db, id: string): Promise<Recipient | null> {
  const { rows } = await sql<{ recipient: Recipient | null }>`
    select ${selectRecipient('given.id')} as recipient from (select ${id}::uuid as id) as given`.execute(
    db,
  );
  return rows[0]?.recipient ?? null;
}

export const addressOf = (
  { email, phone_code, phone }: Recipient,
  channel: 'email' | 'whatsapp',
) => (channel === 'email' ? email : toE164(phone_code, phone));
