import { sql } from 'kysely';
import { ROLES, type Role, type StaffStatus } from '#common/options';
import { capitalise } from '#common/terms';
import { defineRecord } from '#platform/define';
import {
  changedValues,
  Choice,
  Email,
  storedValues,
  Text,
  type Numbered,
  type RecordColumns,
  type Stored,
} from '#platform/records';

export class StaffFields {
  @Email('Email', { required: true }) email!: string;
  @Text('Name', { required: true }) name!: string;
  @Choice('Role', ROLES, { required: true }) role!: Role;
}

/** A one-time link with which to choose a password. */
export interface PasswordLink {
  hash: string;
  expires_at: string;
}

interface TwoFactor {
  /** Shared with the authenticator app. It is in no table, so only the sealed log holds it. */
  key: string;
  /** Of the recovery codes that are left. */
  recovery_hashes: string[];
}

export interface StaffMember extends StaffFields, Numbered {
  password_hash?: string;
  link?: PasswordLink;
  isDeactivated?: boolean;
  twoFactor?: TwoFactor;
  sessionEpoch?: number;
}

type StaffEvent =
  | { type: 'StaffAdded'; data: StaffFields & Numbered & { password_hash: string } }
  | { type: 'StaffInvited'; data: StaffFields & Numbered & { link: PasswordLink } }
  | { type: 'StaffRenamed'; data: { name: string } }
  | { type: 'StaffEmailChanged'; data: { email: string } }
  | { type: 'StaffRoleChanged'; data: { role: Role } }
  | { type: 'StaffPasswordChanged'; data: { password_hash: string } }
  | { type: 'StaffPasswordReset'; data: { link: PasswordLink } }
  | { type: 'StaffDeactivated'; data: Record<string, never> }
  | { type: 'StaffReactivated'; data: Record<string, never> }
  | { type: 'StaffTwoFactorEnabled'; data: TwoFactor }
  | { type: 'StaffTwoFactorDisabled'; data: Record<string, never> }
  | { type: 'StaffTwoFactorReset'; data: Record<string, never> }
  | { type: 'StaffRecoveryCodesReplaced'; data: { recovery_hashes: string[] } }
  | { type: 'StaffRecoveryCodeUsed'; data: { hash: string } };

/** How often two-factor sign-in was set up or reset. Each time ends the earlier sessions. */
export const sessionEpochOf = ({ sessionEpoch = 0 }: StaffMember) => sessionEpoch;

function withRecoveryHashes(member: StaffMember, recovery_hashes: string[] = []): StaffMember {
  return { ...member, twoFactor: member.twoFactor && { ...member.twoFactor, recovery_hashes } };
}

function evolve(member: StaffMember, event: StaffEvent): StaffMember {
  switch (event.type) {
    case 'StaffPasswordChanged':
      return { ...member, ...event.data, link: undefined };
    case 'StaffPasswordReset':
      return { ...member, ...event.data, password_hash: undefined };
    case 'StaffDeactivated':
      return { ...member, isDeactivated: true, link: undefined };
    case 'StaffReactivated':
      return { ...member, isDeactivated: false };
    case 'StaffTwoFactorEnabled':
      return { ...member, twoFactor: event.data, sessionEpoch: sessionEpochOf(member) + 1 };
    case 'StaffTwoFactorDisabled':
      return { ...member, twoFactor: undefined };
    case 'StaffTwoFactorReset':
      return { ...member, twoFactor: undefined, sessionEpoch: sessionEpochOf(member) + 1 };
    case 'StaffRecoveryCodesReplaced':
      return withRecoveryHashes(member, event.data.recovery_hashes);
    case 'StaffRecoveryCodeUsed': {
      const left = member.twoFactor?.recovery_hashes.filter((hash) => hash !== event.data.hash);
      return withRecoveryHashes(member, left);
    }
    default:
      return { ...member, ...event.data };
  }
}

/** Only an active member can sign in. A pending member has yet to choose a password. */
export function statusOf({ isDeactivated, password_hash }: StaffMember): StaffStatus {
  if (isDeactivated) return 'deactivated';
  return password_hash ? 'active' : 'pending';
}

export function correctionEvents(member: StaffMember, wanted: Partial<StaffFields>): StaffEvent[] {
  const { role, email, name } = changedValues(StaffFields, member, wanted) ?? {};
  const events: StaffEvent[] = [];

  if (role) events.push({ type: 'StaffRoleChanged', data: { role } });
  if (email) events.push({ type: 'StaffEmailChanged', data: { email } });
  if (name) events.push({ type: 'StaffRenamed', data: { name } });
  return events;
}

export function twoFactorResetEvents({ twoFactor }: StaffMember): StaffEvent[] {
  return twoFactor ? [{ type: 'StaffTwoFactorReset', data: {} }] : [];
}

/** Nothing until it has been on, so that a new account's history does not mention it. */
function describeTwoFactor({ twoFactor, sessionEpoch }: StaffMember): string | null {
  if (twoFactor) return 'On';
  return sessionEpoch ? 'Off' : null;
}

interface StaffRow extends Stored<StaffFields> {
  status: StaffStatus;
  password_hash: string | null;
  link_hash: string | null;
  link_expires_at: string | null;
  has_two_factor: boolean;
  session_epoch: number;
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    staff: StaffRow & RecordColumns;
  }
}

export const staffRecord = defineRecord({
  name: 'staff',
  table: 'staff',
  noun: { one: 'staff member', many: 'staff members' },
  wording: { events: { StaffTwoFactorReset: 'reset the two-factor sign-in of' } },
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
    StaffTwoFactorEnabled: [],
    StaffTwoFactorDisabled: [],
    StaffTwoFactorReset: [],
    StaffRecoveryCodesReplaced: [],
    StaffRecoveryCodeUsed: [],
  },
  evolve,
  deletable: true,
  restricted: { rows: sql`true`, to: 'administer' },
  personal: { clear: ['number', 'role'], owner: ({ id }) => id },
  row: (member): StaffRow => ({
    ...storedValues(StaffFields, member),
    status: statusOf(member),
    password_hash: member.password_hash ?? null,
    link_hash: member.link?.hash ?? null,
    link_expires_at: member.link?.expires_at ?? null,
    has_two_factor: member.twoFactor !== undefined,
    session_epoch: sessionEpochOf(member),
  }),
  label: (member) => member.name,
  searchable: (member) => [member.name, member.email, member.role],
  historyFields: {
    status: { label: 'Status', text: (member) => capitalise(statusOf(member)) },
    two_factor: { label: 'Two-factor sign-in', text: describeTwoFactor },
  },
});
