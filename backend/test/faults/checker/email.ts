import { isAccepted } from '../cluster/recording-client.js';
import { where } from './rows.js';

/** A sender renews its claim on a message in PostgreSQL, so no other store's fault can lose it. */
const CAN_REPEAT_EMAIL = /^(API|Worker|PostgreSQL|Mail)/;

/** Every message has arrived at its address, and only a fault in mid-delivery has repeated one. */
export function* checkEmail(_, { messages, inbox, faults }) {
  const causes = faults.filter(({ target }) => CAN_REPEAT_EMAIL.test(target));

  for (const { id, display_id, status, address } of messages) {
    const copies = where(inbox, 'id', id);
    if (status !== 'sent') yield `Still ${status}: ${display_id}`;
    else if (copies.length === 0) yield `Never arrived: ${display_id}`;
    if (copies.some(({ to }) => to !== address)) yield `Sent to somebody else: ${display_id}`;

    for (const [index, { at }] of copies.slice(1).entries()) {
      const hasCause = causes.some(({ from, to }) => from <= at && to >= copies[index].at);
      if (!hasCause) yield `Arrived twice with no fault: ${display_id}`;
    }
  }
  for (const { id, to } of inbox) {
    if (where(messages, 'id', id).length === 0) yield `Sent with no record: an email to ${to}`;
  }
}

const dayInSingapore = (instant) =>
  new Date(instant).toLocaleDateString('sv', { timeZone: 'Asia/Singapore' });

/** Missed reminders go as one, so only the last of a debt's is certain. */
export function* checkReminders({ writes }, { messages }) {
  const reminders = where(messages, 'kind', 'reminder');
  const charges = where(writes, 'kind', 'charge').filter(({ answer }) => isAccepted(answer));

  for (const { key, target, dates } of charges) {
    const days = where(reminders, 'tenancy_id', target).map((one) =>
      dayInSingapore(one.system_created_at),
    );
    if (new Set(days).size < days.length) yield `Reminded twice in a day: ${key}`;
    if (days.some((day) => day < dates[0])) yield `Reminded too early: ${key}`;
    if (!days.some((day) => day >= dates.at(-1))) yield `Not reminded: ${key}`;
  }
}
