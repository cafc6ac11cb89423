import { until } from '../../../test/documents.js';
import { MAIL_FROM, smtpReply, startMailServer } from '../../../test/mail-server.js';

/** The installation has a mail server only while this part runs, and no message is left queued. */
export default async function sendMessages({ admin, settings, records: { tenancy } }) {
  const mail = await startMailServer();
  settings.mail = { smtpUrl: mail.url, from: { name: '', address: MAIL_FROM } };
  const allSent = () => until(async () => (await admin.read('mail')).queued === 0);

  const wording = await admin.create('message-wordings', {
    kind: 'statement',
    subject: 'Your statement',
    body: 'Dear {{ recipient.name }}',
  });
  await admin.correct(`message-wordings/${wording.id}`, {
    body: 'Dear {{ recipient.name }}, here it is.',
  });

  mail.on.to = () => Promise.reject(smtpReply(550, 'No such user'));
  await admin.create('messages/send', {
    kind: 'notice',
    ids: [tenancy.property_id],
    subject: 'No water',
    body: 'On Friday morning',
  });
  await admin.create('mail/test', {});
  await allSent();

  mail.behave();
  const failed = await admin.list('messages', { filter: { status: 'failed' } });
  await admin.create(`messages/${failed.at(-1).id}/cancel`);
  await admin.create(`messages/${failed[0].id}/retry`);
  await allSent();

  settings.mail = undefined;
  await mail.stop();
  await admin.correct('settings', {
    ...{ reminder_days_before: '3', reminder_days_after: '1, 7', reminder_minimum: 20 },
    ...{ emails_per_hour: 1800, mute_assignments: true, mute_ticket_updates: true },
  });
}
