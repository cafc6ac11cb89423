import { formatDay, type Day } from '#common/calendar';
import { isOpen } from '#common/operations';
import { maskFor } from '#platform/auth';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf, type LoadedRecord } from '#platform/records';
import { staffRecord, type StaffMember } from '#modules/administration';
import { roomRecord } from '#modules/leasing';
import { propertyRecord } from '#modules/portfolio';
import type { Composer, Draft } from './composer.js';

/* The messages to staff. They read records and not tables, since the command that queues one may have made them. */

const recipientOf = ({
  id,
  state: { name, email, isDeactivated },
  deleted,
}: LoadedRecord<StaffMember>) => (deleted || isDeactivated ? null : { id, name, email });

function aboutAccount(member: LoadedRecord<StaffMember>, obstacle?: string): Draft {
  const about = {
    entity_type: staffRecord.name,
    entity_id: member.id,
    reference: displayIdOf(member),
  };
  return { ...about, recipient: recipientOf(member), values: {}, obstacle };
}

const PASSWORD_LINK = { label: 'Choose a password', target: () => ({ to: 'password' as const }) };

export const invitation: Composer = {
  label: 'Invitation',
  subject: 'You are invited to Roomledger by {{ operator.name }}',
  body: 'Hi {{ recipient.name }},\n\nYou have been given an account in Roomledger, the back office of {{ operator.name }}. Choose a password to sign in. The link works once, within three days.',
  fields: {},
  link: PASSWORD_LINK,
  draft: async (work, ids) =>
    (await work.findAll(staffRecord, ids)).map((member) =>
      aboutAccount(member, member.state.link ? undefined : 'They have chosen a password'),
    ),
};

export const passwordReset: Composer = {
  label: 'Password reset',
  subject: 'Choose a new password for Roomledger',
  body: 'Hi {{ recipient.name }},\n\nYou or an administrator asked for a new password for your Roomledger account. The link works once, and expires soon.\n\nIf you did not expect this, tell an administrator.',
  fields: {},
  link: PASSWORD_LINK,
  draft: async (work, ids) =>
    (await work.findAll(staffRecord, ids)).map((member) => aboutAccount(member)),
};

export const test: Composer = {
  label: 'Test',
  subject: 'A test from {{ operator.name }}',
  body: 'This is a test from Roomledger. Since you can read it, email is working.',
  fields: {},
  draft: async (work, ids, { address }) =>
    (await work.findAll(staffRecord, ids)).map((member) => ({
      ...aboutAccount(member),
      recipient: { id: member.id, name: member.state.name, email: address ?? member.state.email },
    })),
};

/** What tickets, work orders, tasks and inspections have in common. */
export interface Work {
  status?: string;
  assignee_id?: string | null;
  property_id?: string | null;
  room_id?: string | null;
  service_id?: string | null;
  due_date?: Day | null;
  scheduled_date?: Day | null;
  scheduled_time?: string | null;
  date?: Day | null;
}

async function describeWork(work: UnitOfWork, job: Work) {
  const property = job.property_id ? await work.find(propertyRecord, job.property_id) : undefined;
  const room = job.room_id ? await work.find(roomRecord, job.room_id) : undefined;
  const place = [room?.state.room_number, property?.state.property_name].filter(Boolean).join(', ');
  const day = job.due_date ?? job.scheduled_date ?? job.date;
  const details: [string, string][] = [
    ['Where', place],
    [job.due_date ? 'Due date' : 'Date', day ? formatDay(day) : ''],
    ['Time', job.scheduled_time ?? ''],
  ];
  return details.filter(([, value]) => value);
}

/** Its text is not stored, since the work's title may name somebody who is later erased. */
export const assignment: Composer = {
  label: 'Assignment',
  isTransient: true,
  subject: '{{ work.number }} is yours: {{ work.title }}',
  body: 'Hi {{ recipient.name }},\n\nThe {{ work.kind }} “{{ work.title }}” has been assigned to you.',
  fields: { 'work.number': 'TK-0001', 'work.kind': 'ticket', 'work.title': 'Aircon is leaking' },
  link: { label: 'Open it', target: () => ({ to: 'record' }) },

  async draft(work, ids) {
    const drafts: Draft[] = [];
    for (const id of ids) {
      const record = await work.findAny(id);
      const job = record?.state as Work | undefined;
      const assignee = job?.assignee_id && (await work.find(staffRecord, job.assignee_id));
      if (!record || !assignee) continue;

      const { type, state, deleted } = record;
      const { title } = maskFor(assignee.state, { title: type.label(state) });
      const reference = displayIdOf(record);
      drafts.push({
        ...{ entity_type: type.name, entity_id: id, reference, recipient: recipientOf(assignee) },
        values: { 'work.number': reference, 'work.kind': type.noun.one, 'work.title': title },
        details: await describeWork(work, job),
        obstacle: deleted || !isOpen(job.status ?? '') ? 'It is no longer open' : undefined,
      });
    }
    return drafts;
  },
};
