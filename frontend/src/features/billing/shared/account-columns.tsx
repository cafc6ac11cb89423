import type { Invoice } from '../../../api/generated/types';
import { orEmpty } from '../../../ui/format';
import type { Column } from '../../../ui/table/table';
import { TwoLines } from '../../../ui/TwoLines';

export type AccountRecord = Pick<Invoice, 'tenancy' | 'property'> &
  Partial<Pick<Invoice, 'tenant'>>;

/** `CMR01 · Marina Court` */
export const placeOf = ({ tenancy, property }: AccountRecord) =>
  `${tenancy.room.room_number} · ${property.property_name}`;

/** An invoice names the person to whom it was issued, who may since have left the tenancy. */
export const tenantNameOf = (row: AccountRecord) =>
  orEmpty((row.tenant ?? row.tenancy.tenant)?.name);

/** A column with the account's tenant, and their room beneath. */
export function tenantColumn<Row extends AccountRecord>(sortBy?: string): Column<Row> {
  return {
    label: 'Tenant',
    sortBy,
    render: (row) => <TwoLines below={placeOf(row)}>{tenantNameOf(row)}</TwoLines>,
  };
}
