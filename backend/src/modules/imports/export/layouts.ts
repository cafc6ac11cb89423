import { IMPORTABLE, type Importable } from '#common/imports';
import type { Role } from '#common/options';
import type { ExportColumn, ExportValue } from '#platform/formats/spreadsheets';
import {
  exportLayouts,
  valueAt,
  type ExportContext,
  type ExportLayout,
  type ViewColumn,
} from '#modules/exports';
import type { AssetView } from '#modules/inventory';
import type { RoomView, TenancyView } from '#modules/leasing';
import type { ContactView } from '#modules/people';
import type { PropertyView } from '#modules/portfolio';
import { importColumns } from '../columns/index.js';
import { relationshipCells } from '../people/relationship-dates.js';
import { openingBalancesOf } from '../rows/lookups.js';
import { rentChangesCell } from '../rows/rent-changes.js';
import { chargeLines, type ExportedCharge } from './charges.js';
import { idNumberColumn, personCellsFor } from './people.js';

/* These lists have every column that an import takes, so that their files can be imported again. */

interface Flattening<Row> {
  /** The rows with a value under each key that an import knows. */
  flatten(rows: Row[], context: ExportContext): object[] | Promise<object[]>;
  /** Keys of the view that the importable columns replace. */
  replaces: string[];
  extraColumns?: ExportColumn<Row>[];
}

const contacts: Flattening<ContactView> = {
  replaces: ['name', 'contact_type'],
  flatten: (rows) =>
    rows.map((row) => ({ ...row, alternate_name: row.alternate_contacts?.[0]?.alternate_name })),
};

const properties: Flattening<PropertyView> = {
  replaces: ['agent', 'landlords'],
  extraColumns: [
    idNumberColumn('landlord'),
    idNumberColumn('agent'),
    { label: 'Current rent', kind: 'money', value: ({ lease }) => lease?.current_rent },
  ],

  async flatten(rows, context) {
    const people = rows.flatMap(({ landlords, agent }) => [
      ...landlords,
      ...(agent ? [agent] : []),
    ]);
    const cellsOf = await personCellsFor(context, people);

    return rows.map((row) => {
      const main = row.landlords.find((one) => one.main_landlord);
      const landlords = cellsOf('landlord', main, row.landlords);
      const lease = row.lease && { ...row.lease, rent_changes: rentChangesCell(row.lease) };
      return { ...lease, ...row, ...landlords, ...cellsOf('agent', row.agent) };
    });
  },
};

const rooms: Flattening<RoomView> = {
  replaces: [],
  flatten: (rows) =>
    rows.map((row) => ({
      ...row,
      property_code: row.property.property_code,
      amenities: row.amenities?.join('; '),
    })),
  extraColumns: [
    { label: 'Tenant', kind: 'text', value: ({ tenancy }) => tenancy?.tenant_name },
    { label: 'Tenancy start', kind: 'day', value: ({ tenancy }) => tenancy?.start_date },
    { label: 'Tenancy end', kind: 'day', value: ({ tenancy }) => tenancy?.end_date },
    { label: 'Monthly rent', kind: 'money', value: ({ tenancy }) => tenancy?.monthly_rent },
    { label: 'Rolling', kind: 'flag', value: ({ tenancy }) => tenancy?.rolling },
  ],
};

const tenancies: Flattening<TenancyView> = {
  replaces: ['tenants', 'lease_id'],
  extraColumns: [idNumberColumn('tenant')],

  async flatten(rows, context) {
    const people = rows.flatMap((row) => row.tenants);
    const cellsOf = await personCellsFor(context, people);
    const openings = await openingBalancesOf(context.snapshot, rows);

    return rows.map((row) => ({
      ...row,
      ...cellsOf(
        'tenant',
        row.tenants.find((one) => one.main_tenant),
        row.tenants,
      ),
      ...relationshipCells(row.tenants),
      property_code: row.property.property_code,
      room_number: row.room.room_number,
      rent_changes: rentChangesCell(row),
      opening_balance: openings.get(row.id),
    }));
  },
};

const charges: Flattening<ExportedCharge> = {
  replaces: [],
  extraColumns: [{ label: 'Not imported', kind: 'text', value: (line) => line.left_out }],
  flatten: (rows, { snapshot }) => chargeLines(snapshot, rows),
};

const assets: Flattening<AssetView> = {
  replaces: ['property', 'room'],
  extraColumns: [
    { label: 'Property name', kind: 'text', value: ({ property }) => property?.property_name },
  ],
  flatten: (rows) =>
    rows.map((row) => ({
      ...row,
      property_code: row.property?.property_code,
      room_number: row.property ? row.room?.room_number : 'Store',
      quantity: 1,
    })),
};

const FLATTENINGS = {
  landlords: contacts,
  tenants: contacts,
  properties,
  rooms,
  tenancies,
  charges,
  assets,
};

/** The display id, then what an import takes, then the rest of the view's columns. */
function importableLayout(
  resource: Importable,
  viewColumns: ViewColumn[],
  role: Role,
): ExportLayout {
  const flattening = FLATTENINGS[resource] as Flattening<object>;
  const imported = importColumns(resource, role);

  const isDuplicate = ({ label, path: [key = ''] }: ViewColumn) =>
    flattening.replaces.includes(key) ||
    imported.some((one) => one.key === key || one.label === label);
  const rest = viewColumns.filter((column) => !isDuplicate(column));

  return {
    columns: [
      ...rest.slice(0, 1),
      ...imported.map(({ key, label, kind }): ExportColumn<object> => {
        return { label, kind, value: (line) => valueAt(line, key) as ExportValue };
      }),
      ...(flattening.extraColumns ?? []),
      ...rest.slice(1),
    ],
    async *linesOf(rows, context) {
      yield* await flattening.flatten(rows, context);
    },
  };
}

export const importableLayouts = IMPORTABLE.map((list) =>
  exportLayouts.extend({
    list,
    layout: (viewColumns, { role }) => importableLayout(list, viewColumns, role),
  }),
);
