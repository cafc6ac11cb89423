import type { Importable } from '../../../../common/imports.js';
import type { TableColumn, TableValue } from '../../platform/index.js';
import { importColumns, openingBalancesOf, relationshipCells } from '../imports/index.js';
import type { RoomView, TenancyView } from '../leasing/index.js';
import type { ContactView } from '../people/index.js';
import type { PropertyView } from '../portfolio/index.js';
import type { Layout, Reading } from './layout.js';
import { idNumberColumn, namingOf } from './people.js';
import { valueAt, type ViewColumn } from './view-columns.js';

/* These lists have every column that an import takes, so that their files can be imported again. */

interface Flattening<Row> {
  /** The rows with a value under each key that an import knows. */
  flatten(rows: Row[], reading: Reading): object[] | Promise<object[]>;
  /** Keys of the view that the importable columns make needless. */
  replaces: string[];
  more?: TableColumn<Row>[];
}

const contacts: Flattening<ContactView> = {
  replaces: ['name', 'contact_type'],
  flatten: (rows) =>
    rows.map((row) => ({ ...row, alternate_name: row.alternate_contacts?.[0]?.alternate_name })),
};

const properties: Flattening<PropertyView> = {
  replaces: ['agent', 'landlords'],
  more: [idNumberColumn('landlord'), idNumberColumn('agent')],

  async flatten(rows, reading) {
    const people = rows.flatMap(({ landlords, agent }) => [
      ...landlords,
      ...(agent ? [agent] : []),
    ]);
    const named = await namingOf(reading, people);

    return rows.map((row) => ({
      ...row.lease,
      ...row,
      ...named(
        'landlord',
        row.landlords.find((one) => one.main_landlord),
        row.landlords,
      ),
      ...named('agent', row.agent),
    }));
  },
};

const rooms: Flattening<RoomView> = {
  replaces: [],
  flatten: (rows) => rows.map((row) => ({ ...row, property_code: row.property.property_code })),
  more: [
    { label: 'Tenant', kind: 'text', value: ({ tenancy }) => tenancy?.tenant_name },
    { label: 'Tenancy start', kind: 'day', value: ({ tenancy }) => tenancy?.start_date },
    { label: 'Tenancy end', kind: 'day', value: ({ tenancy }) => tenancy?.end_date },
    { label: 'Monthly rent', kind: 'money', value: ({ tenancy }) => tenancy?.monthly_rent },
  ],
};

const tenancies: Flattening<TenancyView> = {
  replaces: ['tenants', 'lease_id'],
  more: [idNumberColumn('tenant')],

  async flatten(rows, reading) {
    const named = await namingOf(
      reading,
      rows.flatMap((row) => row.tenants),
    );
    const openings = await openingBalancesOf(reading.snapshot, rows);

    return rows.map((row) => ({
      ...row,
      ...named(
        'tenant',
        row.tenants.find((one) => one.main_tenant),
        row.tenants,
      ),
      ...relationshipCells(row.tenants),
      property_code: row.property.property_code,
      room_number: row.room.room_number,
      opening_balance: openings.get(row.id),
    }));
  },
};

const FLATTENINGS = { landlords: contacts, tenants: contacts, properties, rooms, tenancies };

/** The display id, then what an import takes, then the rest of the view's columns. */
export function importableLayout(resource: Importable, ofView: ViewColumn[]): Layout {
  const flattening = FLATTENINGS[resource] as Flattening<object>;
  const taken = importColumns(resource);

  const isNeedless = ({ label, path: [key = ''] }: ViewColumn) =>
    flattening.replaces.includes(key) ||
    taken.some((one) => one.key === key || one.label === label);
  const rest = ofView.filter((column) => !isNeedless(column));

  return {
    columns: [
      ...rest.slice(0, 1),
      ...taken.map(({ key, label, kind }): TableColumn<object> => {
        return { label, kind, value: (line) => valueAt(line, key) as TableValue };
      }),
      ...(flattening.more ?? []),
      ...rest.slice(1),
    ],
    async *linesOf(rows, reading) {
      yield* await flattening.flatten(rows, reading);
    },
  };
}
