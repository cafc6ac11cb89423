/** The kinds that staff choose to send. */
export const SENDABLE_KINDS = [
  'invoice',
  'receipt',
  'statement',
  'remittance_advice',
  'reminder',
  'notice',
] as const;
export type SendableKind = (typeof SENDABLE_KINDS)[number];

export const STAFF_MESSAGE_KINDS = ['invitation', 'password_reset', 'assignment', 'test'] as const;

export const MESSAGE_KINDS = [
  ...SENDABLE_KINDS,
  'ticket_update',
  'portal_link',
  'signature_request',
  ...STAFF_MESSAGE_KINDS,
] as const;
export type MessageKind = (typeof MESSAGE_KINDS)[number];

export const MESSAGE_CHANNELS = ['email', 'whatsapp'] as const;
export type MessageChannel = (typeof MESSAGE_CHANNELS)[number];

/** A WhatsApp message is only ever `opened`, since nothing says whether it was then sent. */
export const MESSAGE_STATUSES = ['queued', 'sent', 'failed', 'cancelled', 'opened'] as const;
export type MessageStatus = (typeof MESSAGE_STATUSES)[number];

const MERGE_FIELD = /\{\{([^{}]*)\}\}/g;

export const mergeFieldsIn = (wording: string) =>
  Array.from(wording.matchAll(MERGE_FIELD), ([, name = '']) => name.trim());

/** One pass, so a value that itself looks like a merge field stays text. */
export const fillIn = (wording: string, values: Record<string, string>) =>
  wording.replace(MERGE_FIELD, (whole, name: string) =>
    Object.hasOwn(values, name.trim()) ? (values[name.trim()] ?? '') : whole,
  );
