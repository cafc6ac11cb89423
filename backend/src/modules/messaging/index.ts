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
