import { sql } from 'kysely';
import type { NotificationRule } from '#platform/records';
import { documentRecord } from '#modules/documents';
import { requestStatus } from './views.js';

/** A notice of a refusal would otherwise last for good on a document that nobody touches again. */
const DECLINE_NOTICE_DAYS = 30;

const latestRequest = () => sql`join (
  select distinct on (document_id) document_id, id as request_id, ${requestStatus()} as request_status,
    system_updated_at as ended_at
  from signature_requests as request order by document_id, number desc
) as latest on document_id = id`;

const signersWho = (status: string, text: ReturnType<typeof sql>) => sql`(
  select string_agg(${text}, ', ' order by number) from signers
  where request_id = latest.request_id and status = ${status})`;

const signatureDeclined: NotificationRule = {
  kind: 'signature_declined',
  type: documentRecord,
  join: latestRequest,
  occurrence: sql`request_id`,
  reason: signersWho('declined', sql`concat_ws(': ', name, reason)`),
  importance: () => sql`65`,
  where: (
    today,
  ) => sql`request_status = 'declined' and signing_status in ('draft', 'not_applicable')
    and ended_at > ${today}::date - ${DECLINE_NOTICE_DAYS}::int`,
  message: () => 'A signer declined',
};

const signatureRequestExpired: NotificationRule = {
  kind: 'signature_request_expired',
  type: documentRecord,
  join: latestRequest,
  occurrence: sql`request_id`,
  reason: sql`'Not signed by ' || ${signersWho('pending', sql`name`)}`,
  importance: () => sql`55`,
  where: () => sql`request_status = 'expired'`,
  message: () => 'The request for signatures has expired',
};

export const notifications = [signatureDeclined, signatureRequestExpired];
