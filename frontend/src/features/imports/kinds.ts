import type { Importable } from '../../../../common/imports';
import { formatNumber } from '../../ui/format';

interface Kind {
  one: string;
  /** Explains what each row holds, and what has to be imported first. */
  hint: string;
}

export const KINDS: Record<Importable, Kind> = {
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
export function countOf(count: number, resource: Importable): string {
  return `${formatNumber(count)} ${count === 1 ? KINDS[resource].one : resource}`;
}
