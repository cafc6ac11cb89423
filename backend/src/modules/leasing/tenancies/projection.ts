import type { Day } from '../../../../../common/calendar.js';
import {
  fieldNames,
  storedValues,
  type Folded,
  type RecordColumns,
  type RecordType,
  type Stored,
} from '../../../platform/index.js';
import {
  describeLinks,
  linkColumns,
  linksAsEntries,
  type LinkColumns,
} from '../../people/index.js';
import { describePeriod } from '../../portfolio/index.js';
import { roomRecord } from '../rooms/projection.js';
import { TenancyFields } from './fields.js';
import { evolve, NOTES, referenceOf, type Tenancy, type TenancyEvent } from './tenancy.js';

interface TenancyRow extends Stored<TenancyFields>, Pick<Tenancy, 'room_id' | 'property_id'> {
  renews_id: string | null;
  payment_reference: string;
  move_out_date: Day | null;
  cancelled_on: Day | null;
  cancellation_reason: string | null;
}

interface TenantLinkRow extends LinkColumns {
  tenancy_id: string;
  tenant_id: string;
  main_tenant: boolean;
}

declare module '../../../platform/database/tables.js' {
  interface Tables {
    tenancies: TenancyRow & RecordColumns;
    tenancy_tenants: TenantLinkRow;
  }
}

function tenantLinkRows(tenancy: Folded<Tenancy>): TenantLinkRow[] {
  return tenancy.state.tenants.map((link, rank) => ({
    tenancy_id: tenancy.id,
    tenant_id: link.contact_id,
    main_tenant: link.main,
    ...linkColumns(tenancy, link, rank),
  }));
}

export const tenancyRecord: RecordType<Tenancy, TenancyEvent> = {
  name: 'tenancy',
  noun: { one: 'tenancy', many: 'tenancies' },
  displayPrefix: 'T',
  fields: TenancyFields,
  events: {
    TenancyOpened: [],
    TenancyCorrected: [],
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
  notEdits: [
    'TenancyRenewed',
    'TenancyRoomChanged',
    'TenancyNoticeUndone',
    'TenancyMoveOutUndone',
    'TenancyRenewalUndone',
    'TenancyRoomChangeUndone',
    'TenancyDepositUpdated',
    'TenancyDepositLowered',
  ],
  parent: { type: roomRecord, field: 'room_id' },
  deletion: { deleted: 'TenancyDeleted', restored: 'TenancyRestored' },
  personal: {
    clear: [
      ...['number', 'room_id', 'property_id', 'tenants', 'contact_id', 'main_id', 'erased_notes'],
      ...['renews_id', 'payment_reference', 'moved_out', 'cancelled_on'],
      ...fieldNames(TenancyFields).filter((name) => !NOTES.some((note) => note === name)),
    ],
    owner: ({ state }) => state.tenants.find((link) => link.main)?.contact_id,
  },

  table: 'tenancies',
  row: (tenancy): TenancyRow => ({
    ...storedValues(TenancyFields, tenancy),
    room_id: tenancy.room_id,
    property_id: tenancy.property_id,
    renews_id: tenancy.renews_id ?? null,
    payment_reference: referenceOf(tenancy),
    move_out_date: (tenancy.moved_out && tenancy.end_date) || null,
    cancelled_on: tenancy.cancelled_on ?? null,
    cancellation_reason: tenancy.cancellation_reason ?? null,
  }),
  parts: [
    {
      table: 'tenancy_tenants',
      owner: 'tenancy_id',
      noun: { one: 'tenant link', many: 'tenant links' },
      rows: tenantLinkRows,
    },
  ],
  resource: () => 'tenancies',
  label: describePeriod,
  searchable: (tenancy) => [referenceOf(tenancy)],
  summaries: {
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
};
