import { isDeepStrictEqual } from 'node:util';
import type { Day } from '#common/calendar';
import type { Cents } from '#common/money';
import type { RENEWAL_STATES } from '#common/options';
import { paymentReference } from '#common/payment-reference';
import {
  changedValues,
  completeValues,
  type LoadedRecord,
  type Numbered,
  type OneOf,
} from '#platform/records';
import {
  liveLinks,
  withLinkDeleted,
  withLinkRestored,
  withLiveLinks,
  type Link,
  type LinkChange,
} from '#modules/people';
import { withReturnsUpdated, withSuggestedTerm, type RentChange } from '#modules/portfolio';
import { checkTerms, withOneEnding } from './billing-terms.js';
import {
  TenancyFields,
  TenancyTerms,
  type DEPOSIT_FIELDS,
  type TenancyWithRoom,
} from './fields.js';

/** The letting of one room, shared by all its tenants. */
export interface Tenancy extends TenancyWithRoom, Numbered {
  tenants: Link[];
  /** The tenancy that this one continues, after a renewal or a change of room. */
  renews_id?: string;
  /** Copied from the tenancy in `renews_id`. A first tenancy derives it from its number. */
  payment_reference?: string;
  /** The end date is the day on which the tenants left. */
  moved_out?: boolean;
  /** A cancelled tenancy keeps its dates and its place in the account, but books no room. */
  cancelled_on?: Day | null;
  cancellation_reason?: string | null;
  rent_changes?: RentChange[];
  /** As staff recorded it. A renewal or a notice overrules it. */
  renewal_state?: OneOf<typeof RENEWAL_STATES>;
  offered_rent?: Cents | null;
}

/** Free text that often has personal details, and so is sealed. */
export const NOTE_FIELDS = [
  'deposit_refund_notes',
  'termination_notes',
  'cancellation_reason',
] as const;

export type DepositFields = Pick<TenancyFields, (typeof DEPOSIT_FIELDS)[number]>;

type NewEnd = Pick<TenancyFields, 'end_date' | 'term' | 'rolling'>;

/** The values that undoing a notice, a move-out, a renewal or a change of room puts back. */
export type RestoredValues = Partial<
  NewEnd & Pick<Tenancy, 'moved_out' | 'termination_requested_date' | 'renewal_date'>
>;

export type TenancyEvent =
  | { type: 'TenancyOpened'; data: Tenancy }
  | { type: 'TenancyCorrected'; data: Partial<TenancyFields> }
  | {
      type: 'TenancyRentChanged' | 'TenancyRentChangeWithdrawn';
      data: Pick<Tenancy, 'rent_changes'>;
    }
  | { type: 'TenancyRenewalStateSet'; data: Pick<Tenancy, 'renewal_state' | 'offered_rent'> }
  | { type: 'TenancyRenewed'; data: { renewal_date: Day } }
  | { type: 'TenancyRoomChanged' | 'TenancyEnded'; data: NewEnd }
  | { type: 'TenancyNoticeGiven'; data: NewEnd & { termination_requested_date: Day } }
  | { type: 'TenancyNoticeUndone' | 'TenancyMoveOutUndone'; data: RestoredValues }
  | { type: 'TenancyRenewalUndone' | 'TenancyRoomChangeUndone'; data: RestoredValues }
  | { type: 'TenancyCancelled'; data: { cancelled_on: Day; cancellation_reason: string } }
  | { type: 'TenancyCancellationUndone'; data: { cancelled_on: null } }
  | { type: 'TenancyDepositUpdated' | 'TenancyDepositLowered'; data: DepositFields }
  | { type: 'TenancyTenantsChanged'; data: Pick<Tenancy, 'tenants'> }
  | { type: 'TenancyNotesErased'; data: { erased_notes: (typeof NOTE_FIELDS)[number][] } }
  | { type: 'TenantLinkDeleted' | 'TenantLinkRestored'; data: LinkChange };

export function evolve(tenancy: Tenancy, event: TenancyEvent): Tenancy {
  switch (event.type) {
    case 'TenancyCancellationUndone':
      return { ...tenancy, ...event.data, cancellation_reason: null };
    case 'TenancyCorrected': {
      const { rolling, end_date } = event.data;
      const staysLonger = rolling === true || (end_date ?? '') > (tenancy.end_date ?? '');
      return withReturnsUpdated({
        ...tenancy,
        ...event.data,
        ...(staysLonger && { moved_out: false }),
      });
    }
    case 'TenancyRentChanged':
    case 'TenancyRentChangeWithdrawn':
      return withReturnsUpdated({ ...tenancy, ...event.data });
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
    default:
      return { ...tenancy, ...event.data };
  }
}

/** A tenancy and its renewals share one reference, and with it one account. */
export function paymentReferenceOf(tenancy: Tenancy): string {
  return tenancy.payment_reference ?? paymentReference(tenancy.number);
}

export function mainTenantOf(tenancy: Tenancy): string | null {
  return tenancy.tenants.find((link) => link.main)?.contact_id ?? null;
}

/** Whether a tenancy books its room, being neither deleted nor cancelled. */
export function isBooked({ deleted, state }: LoadedRecord<Tenancy>): boolean {
  return !deleted && !state.cancelled_on;
}

export function hasTerms(tenancy: TenancyFields): boolean {
  return tenancy.end_date != null || tenancy.monthly_rent != null || Boolean(tenancy.rolling);
}

/** The rent must be given together with an end date or `rolling`, and cannot be cleared afterwards. */
export function correct(tenancy: Tenancy, wanted: Partial<TenancyFields>): TenancyEvent[] {
  const values = withSuggestedTerm(withOneEnding(wanted, tenancy), tenancy);
  const data = changedValues(TenancyFields, tenancy, values);
  if (!data) return [];

  const corrected = { ...tenancy, ...data };
  if (hasTerms(tenancy) || hasTerms(corrected)) completeValues(TenancyTerms, corrected);
  checkTerms(corrected);
  return [{ type: 'TenancyCorrected', data }];
}

/** Unlike a correction, this says that the old deposit was right, so the excess is owed back. */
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
