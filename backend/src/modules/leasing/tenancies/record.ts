import { formatCents, toDollars } from '#common/money';
import { termName } from '#common/terms';
import { defineRecord } from '#platform/define';
import { fieldNames, storedValues, type RecordColumns } from '#platform/records';
import { describeLinks, linksAsEntries, linksPart, type LinkRow } from '#modules/people';
import {
  describePeriod,
  RENT_CHANGES_HISTORY_FIELD,
  rentChangesInDollars,
} from '#modules/portfolio';
import { TenancyFields, TenancyWithRoom } from './fields.js';
import { tenantMatches } from './search.js';
import { evolve, mainTenantOf, NOTE_FIELDS, paymentReferenceOf, type Tenancy } from './tenancy.js';

function rowOf(tenancy: Tenancy) {
  return {
    ...storedValues(TenancyWithRoom, tenancy),
    renews_id: tenancy.renews_id ?? null,
    payment_reference: paymentReferenceOf(tenancy),
    move_out_date: (tenancy.moved_out && tenancy.end_date) || null,
    cancelled_on: tenancy.cancelled_on ?? null,
    cancellation_reason: tenancy.cancellation_reason ?? null,
    rent_changes: rentChangesInDollars(tenancy),
    recorded_renewal_state: tenancy.renewal_state ?? null,
    offered_rent: tenancy.offered_rent == null ? null : toDollars(tenancy.offered_rent),
  };
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    tenancies: ReturnType<typeof rowOf> & RecordColumns;
    tenancy_tenants: LinkRow<'tenancy_id', 'tenant'>;
  }
}

export const tenancyRecord = defineRecord({
  name: 'tenancy',
  table: 'tenancies',
  wording: {
    byDisplayId: true,
    preposition: 'for',
    events: {
      TenancyRentChanged: 'changed the rent of',
      TenancyRentChangeWithdrawn: 'withdrew a rent change on',
      TenancyRenewalStateSet: 'set the renewal state of',
      TenancyNoticeGiven: 'recorded a notice on',
      TenancyCancellationUndone: 'undid the cancellation of',
      TenancyNoticeUndone: 'undid the notice on',
      TenancyMoveOutUndone: 'undid the move-out of',
      TenancyRenewalUndone: 'undid the renewal of',
      TenancyRoomChangeUndone: 'undid the change of room of',
    },
  },
  displayPrefix: 'T',
  fields: TenancyWithRoom,
  events: {
    TenancyOpened: [],
    TenancyCorrected: [],
    TenancyRentChanged: [],
    TenancyRentChangeWithdrawn: [],
    TenancyRenewalStateSet: [],
    TenancyRenewed: [],
    TenancyRoomChanged: [],
    TenancyNoticeGiven: [],
    TenancyEnded: [],
    TenancyNoticeUndone: [],
    TenancyMoveOutUndone: [],
    TenancyRenewalUndone: [],
    TenancyRoomChangeUndone: [],
    TenancyCancelled: [],
    TenancyCancellationUndone: [],
    TenancyDepositUpdated: [],
    TenancyDepositLowered: [],
    TenancyTenantsChanged: [],
    TenantLinkDeleted: [],
    TenantLinkRestored: [],
    TenancyNotesErased: [],
  },
  evolve,
  nonRevertible: [
    'TenancyRentChanged',
    'TenancyRentChangeWithdrawn',
    'TenancyRenewalStateSet',
    'TenancyRenewed',
    'TenancyRoomChanged',
    'TenancyNoticeUndone',
    'TenancyMoveOutUndone',
    'TenancyRenewalUndone',
    'TenancyRoomChangeUndone',
    'TenancyDepositUpdated',
    'TenancyDepositLowered',
  ],
  deletable: true,
  personal: {
    clear: [
      ...['number', 'room_id', 'property_id', 'tenants', 'contact_id', 'main_id', 'erased_notes'],
      ...['renews_id', 'payment_reference', 'moved_out', 'cancelled_on'],
      ...['rent_changes', 'renewal_state', 'offered_rent'],
      ...fieldNames(TenancyFields).filter((name) => !NOTE_FIELDS.some((note) => note === name)),
    ],
    owner: ({ state }) => mainTenantOf(state) ?? undefined,
  },

  searchAlso: tenantMatches,
  row: rowOf,
  parts: [linksPart('tenant', 'tenancy_tenants', 'tenancy_id')],
  label: describePeriod,
  searchable: (tenancy) => [paymentReferenceOf(tenancy)],
  historyFields: {
    ...RENT_CHANGES_HISTORY_FIELD,
    renewal_state: {
      label: 'Renewal state',
      text: ({ renewal_state }) => (renewal_state ? termName(renewal_state) : null),
    },
    offered_rent: {
      label: 'Offered rent',
      text: ({ offered_rent }) => (offered_rent ? formatCents(offered_rent) : null),
    },
    cancellation_reason: {
      label: 'Cancelled because',
      text: (tenancy) => tenancy.cancellation_reason ?? null,
    },
    tenants: {
      label: 'Tenants',
      text: (tenancy, labelOf) => describeLinks(tenancy.tenants, labelOf),
      input: (tenancy) => linksAsEntries(tenancy.tenants, 'main_tenant'),
    },
  },
});
