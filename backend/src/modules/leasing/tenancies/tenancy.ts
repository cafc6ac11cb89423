import { isDeepStrictEqual } from 'node:util';
import type { Day } from '../../../../../common/calendar.js';
import { paymentReference } from '../../../../../common/payment-reference.js';
import {
  changedValues,
  completeValues,
  type Folded,
  type Numbered,
} from '../../../platform/index.js';
import {
  liveLinks,
  withLinkDeleted,
  withLinkRestored,
  withLiveLinks,
  type Link,
  type LinkChange,
} from '../../people/index.js';
import { checkPeriod, withTerm } from '../../portfolio/index.js';
import { TenancyFields, TenancyTerms, type DEPOSIT_FIELDS } from './fields.js';

/** One letting of one room, to all who live in it. */
export interface Tenancy extends TenancyFields, Numbered {
  room_id: string;
  /** The room's, which never changes. */
  property_id: string;
  tenants: Link[];
  /** The tenancy that this one continues, after a renewal or a change of room. */
  renews_id?: string;
  /** Carried over from that tenancy. A first tenancy's follows from its number. */
  payment_reference?: string;
  /** The end date is the day on which the tenants left. */
  moved_out?: boolean;
  /** It never began. It keeps its dates and its place in the account, but is no stay. */
  cancelled_on?: Day | null;
  cancellation_reason?: string | null;
}

/** Free text, which tends to tell of the tenant's own affairs. */
export const NOTES = ['deposit_refund_notes', 'termination_notes', 'cancellation_reason'] as const;

export type DepositFields = Pick<TenancyFields, (typeof DEPOSIT_FIELDS)[number]>;

type NewEnd = Pick<TenancyFields, 'end_date' | 'term'>;

/** What a notice, a move-out, a renewal or a change of room replaced. */
export type Restored = Partial<
  Pick<Tenancy, 'end_date' | 'term' | 'moved_out' | 'termination_requested_date' | 'renewal_date'>
>;

export type TenancyEvent =
  | { type: 'TenancyOpened'; data: Tenancy }
  | { type: 'TenancyCorrected'; data: Partial<TenancyFields> }
  | { type: 'TenancyRenewed'; data: { renewal_date: Day } }
  | { type: 'TenancyRoomChanged' | 'TenancyEnded'; data: NewEnd }
  | { type: 'TenancyNoticeGiven'; data: NewEnd & { termination_requested_date: Day } }
  | { type: 'TenancyNoticeUndone' | 'TenancyMoveOutUndone'; data: Restored }
  | { type: 'TenancyRenewalUndone' | 'TenancyRoomChangeUndone'; data: Restored }
  | { type: 'TenancyCancelled'; data: { cancelled_on: Day; cancellation_reason: string } }
  | { type: 'TenancyCancellationUndone'; data: { cancelled_on: null } }
  | { type: 'TenancyDepositUpdated' | 'TenancyDepositLowered'; data: DepositFields }
  | { type: 'TenancyTenantsChanged'; data: Pick<Tenancy, 'tenants'> }
  | { type: 'TenancyNotesErased'; data: { erased_notes: (typeof NOTES)[number][] } }
  | { type: 'TenantLinkDeleted' | 'TenantLinkRestored'; data: LinkChange };

export function evolve(tenancy: Tenancy, event: TenancyEvent): Tenancy {
  switch (event.type) {
    case 'TenancyOpened':
    case 'TenancyRenewed':
    case 'TenancyRoomChanged':
    case 'TenancyNoticeGiven':
    case 'TenancyNoticeUndone':
    case 'TenancyMoveOutUndone':
    case 'TenancyRenewalUndone':
    case 'TenancyRoomChangeUndone':
    case 'TenancyCancelled':
    case 'TenancyDepositUpdated':
    case 'TenancyDepositLowered':
      return { ...tenancy, ...event.data };
    case 'TenancyCancellationUndone':
      return { ...tenancy, ...event.data, cancellation_reason: null };
    case 'TenancyCorrected': {
      const staysLonger = (event.data.end_date ?? '') > (tenancy.end_date ?? '');
      return { ...tenancy, ...event.data, ...(staysLonger && { moved_out: false }) };
    }
    case 'TenancyEnded':
      return { ...tenancy, ...event.data, moved_out: true };
    case 'TenancyTenantsChanged':
      return { ...tenancy, tenants: withLiveLinks(tenancy.tenants, event.data.tenants) };
    case 'TenancyNotesErased':
      return event.data.erased_notes.reduce((rest, name) => ({ ...rest, [name]: null }), tenancy);
    case 'TenantLinkDeleted':
      return { ...tenancy, tenants: withLinkDeleted(tenancy.tenants, event.data) };
    case 'TenantLinkRestored':
      return { ...tenancy, tenants: withLinkRestored(tenancy.tenants, event.data) };
  }
}

/** A tenancy and its renewals share one reference, and with it one account. */
export function referenceOf(tenancy: Tenancy): string {
  return tenancy.payment_reference ?? paymentReference(tenancy.number);
}

export function mainTenantOf(tenancy: Tenancy): string | null {
  return tenancy.tenants.find((link) => link.main)?.contact_id ?? null;
}

/** Neither deleted nor cancelled, so it has its room and its days. */
export function isStay({ deleted, state }: Folded<Tenancy>): boolean {
  return !deleted && !state.cancelled_on;
}

export function hasTerms(tenancy: TenancyFields): boolean {
  return tenancy.end_date != null || tenancy.monthly_rent != null;
}

/** The end date and the rent come together, and once they are in they cannot be taken out. */
export function correct(tenancy: Tenancy, wanted: Partial<TenancyFields>): TenancyEvent[] {
  const data = changedValues(TenancyFields, tenancy, withTerm(wanted, tenancy));
  if (!data) return [];

  const corrected = { ...tenancy, ...data };
  if (hasTerms(tenancy) || hasTerms(corrected))
    checkPeriod(completeValues(TenancyTerms, corrected));
  return [{ type: 'TenancyCorrected', data }];
}

/** Unlike a correction, this says that the deposit was right until now. */
export function lowerDeposit(tenancy: Tenancy, wanted: DepositFields): TenancyEvent[] {
  const { security_deposit } = wanted;
  const isLower =
    security_deposit !== undefined && (security_deposit ?? 0) < (tenancy.security_deposit ?? 0);
  return isLower ? [{ type: 'TenancyDepositLowered', data: { security_deposit } }] : [];
}

export function changeTenants(tenancy: Tenancy, tenants: Link[]): TenancyEvent[] {
  if (isDeepStrictEqual(liveLinks(tenancy.tenants), tenants)) return [];
  return [{ type: 'TenancyTenantsChanged', data: { tenants } }];
}
