import { sql } from 'kysely';
import type { StaffStatus } from '../../../../../common/options.js';
import { capitalise } from '../../../../../common/terms.js';
import {
  storedValues,
  type RecordColumns,
  type RecordType,
  type Stored,
} from '../../../platform/index.js';
import { evolve, StaffFields, statusOf, type StaffEvent, type StaffMember } from './staff.js';

interface StaffRow extends Stored<StaffFields> {
  status: StaffStatus;
  password_hash: string | null;
  link_hash: string | null;
  link_expires_at: string | null;
}

declare module '../../../platform/database/tables.js' {
  interface Tables {
    staff: StaffRow & RecordColumns;
  }
}

export const staffRecord: RecordType<StaffMember, StaffEvent> = {
  name: 'staff',
  noun: { one: 'staff member', many: 'staff members' },
  displayPrefix: 'S',
  fields: StaffFields,
  events: {
    StaffAdded: [],
    StaffInvited: [],
    StaffRenamed: [],
    StaffEmailChanged: [],
    StaffRoleChanged: [],
    StaffPasswordChanged: [],
    StaffPasswordReset: [],
    StaffDeactivated: [],
    StaffReactivated: [],
  },
  evolve,
  deletion: { deleted: 'StaffDeleted', restored: 'StaffRestored' },
  restricted: { rows: sql`true`, to: 'administer' },
  personal: { clear: ['number', 'role'], owner: ({ id }) => id },

  table: 'staff',
  row: (member): StaffRow => ({
    ...storedValues(StaffFields, member),
    status: statusOf(member),
    password_hash: member.password_hash ?? null,
    link_hash: member.link?.hash ?? null,
    link_expires_at: member.link?.expires_at ?? null,
  }),
  resource: () => 'staff',
  label: (member) => member.name,
  searchable: (member) => [member.name, member.email, member.role],
  summaries: { status: { label: 'Status', text: (member) => capitalise(statusOf(member)) } },
};
