import type { Feature } from '#platform/define';
import { Emails } from './delivery/emails.js';
import { DeliveryJob } from './delivery/job.js';
import { MessageLinks } from './delivery/links.js';
import { Mailer } from './delivery/mailer.js';
import { Outbox } from './delivery/outbox.js';
import { recordDelivery } from './delivery/outcome.js';
import { messageErasureRule } from './erasure.js';
import { mailStatusFeature } from './mail-status.js';
import { remindersFeature } from './reminders.js';
import { requestedLinksFeature } from './requested-links.js';
import { sendingFeature } from './sending/controllers.js';
import { messages } from './sending/resource.js';
import { signingLinksFeature } from './signing-links.js';
import { triggers } from './triggers.js';
import { messageWordings } from './wording/index.js';

/** Email and WhatsApp messages, to tenants, payees and staff. */
/**
 * Each kind has one `draft`, which serves the preview, the command and the worker. An email that
 * follows from a change is queued in that commit, so no replay can queue it again.
 *
 * - One job sends until nothing is queued, since a job for each message would keep uploads waiting.
 *   A worker leases a message in `delivery_attempts`, and all share the rate limit through
 *   `mail_server`. Neither table is in the log.
 * - `MessageSent` is recorded after the server's acceptance. No message that was queued before a
 *   restore is sent.
 * - Links are signed when they are sent, so no secret waits in a table. A signature covers what the
 *   link rests on, such as the address, and a change to that ends the link.
 */
export const messaging: Feature[] = [
  sendingFeature,
  messages,
  messageWordings,
  mailStatusFeature,
  remindersFeature,
  requestedLinksFeature,
  signingLinksFeature,
  {
    jobs: [DeliveryJob],
    providers: [Mailer, Outbox, Emails, MessageLinks, recordDelivery.handler],
    changeHandlers: triggers,
    erasureRules: [messageErasureRule],
  },
];
