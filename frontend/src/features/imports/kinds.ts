import type { Correction, ImportKind } from '../../../../common/imports';
import { capitalise } from '../../../../common/terms';
import type { ImportField } from '../../api/generated/types';
import { formatNumber } from '../../ui/format';

interface Kind {
  one: string;
  many?: string;
  /** Explains what each row holds, and what has to be imported first. */
  hint: string;
}

export const KINDS: Record<ImportKind, Kind> = {
  'rent-roll': {
    one: 'row',
    many: 'rows',
    hint: "The sheet that you keep already, with a row for each room. It brings in landlords, properties, leases, rooms, tenants and tenancies at once. A unit's details are needed only in its first row.",
  },
  landlords: {
    one: 'landlord',
    hint: 'A row for each landlord. You can skip this file: a property can bring its own landlord.',
  },
  properties: {
    one: 'property',
    hint: "A row for each property, with its lease and its landlord's email or name.",
  },
  rooms: { one: 'room', hint: 'A row for each room, with the code of its property.' },
  tenants: {
    one: 'tenant',
    hint: 'A row for each tenant. They get their rooms from the file of tenancies.',
  },
  tenancies: {
    one: 'tenancy',
    hint: 'A row for each tenancy, with its room and tenant. Give Bill from and Opening balance for one that has already begun.',
  },
  charges: {
    one: 'charge',
    hint: "A row for each extra or discount, with its room and its tenancy's start date. A discount is negative.",
  },
  assets: {
    one: 'asset',
    hint: 'A row for each piece of furniture or appliance, with its property and its room, "Common area" or "Store". No cost is booked.',
  },
};

/** `1 room`, `1,200 rooms` */
export function countOf(count: number, resource: ImportKind): string {
  const { one, many = resource } = KINDS[resource];
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

export const titleOf = (resource: ImportKind) => resource.split('-').map(capitalise).join(' ');

/** A column that the user has added has its field's name for a header, and is shown by its label. */
export function headerNames(fields: ImportField[], corrections: Correction[]) {
  const added = fields.filter(({ field }) =>
    corrections.some(({ column, from }) => column === field && from === ''),
  );
  return (header: string) => added.find(({ field }) => field === header)?.label ?? header;
}
