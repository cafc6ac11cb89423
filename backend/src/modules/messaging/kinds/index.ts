import type { MessageKind, SendableKind } from '#common/messages';
import type { Composer, SendableComposer } from './composer.js';
import { invoice } from './invoice.js';
import { notice } from './notice.js';
import { portalLink, ticketUpdate } from './portal.js';
import { receipt } from './receipt.js';
import { reminder } from './reminder.js';
import { remittanceAdvice } from './remittance-advice.js';
import { signatureRequest } from './signing.js';
import { assignment, invitation, passwordReset, test } from './staff.js';
import { statement } from './statement.js';

export const SENDABLE: Record<SendableKind, SendableComposer> = {
  invoice,
  receipt,
  statement,
  remittance_advice: remittanceAdvice,
  reminder,
  notice,
};

export const COMPOSERS: Record<MessageKind, Composer> = {
  ...SENDABLE,
  ticket_update: ticketUpdate,
  portal_link: portalLink,
  signature_request: signatureRequest,
  invitation,
  password_reset: passwordReset,
  assignment,
  test,
};
