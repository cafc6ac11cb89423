import { formatDollars } from '../../../../../common/money';
import { counted } from '../../../../../common/terms';
import type { Inspection } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { hasPermission } from '../../../records/registry/registry';
import { joinNonEmpty } from '../../../ui/format';
import { PageLink } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import type { TableLayout } from '../../../ui/table/table';
import { TwoLines } from '../../../ui/TwoLines';
import { DueBadge, StatusBadge } from '../shared/badges';
import { placeOf } from '../shared/place';
import { BadgeRow } from '../shared/row-parts';

const { column } = viewFields('inspections');

/** When it was done, or else when it is to be. */
export function whenOf({ status, completed_on, date }: Inspection) {
  return <DueBadge day={status === 'completed' ? completed_on : date} status={status} />;
}

const progressOf = ({ status, checked_count, item_count }: Inspection) =>
  status === 'in_progress' ? `${checked_count} of ${item_count} checked` : null;

function damageOf({ damage_count, damage_amount }: Inspection) {
  const amount = damage_amount ? formatDollars(damage_amount) : null;
  return damage_count > 0 ? joinNonEmpty(', ', counted(damage_count, 'item'), amount) : null;
}

const tenantOf = (row: Inspection) => (hasPermission('read') ? row.tenancy.tenant?.name : null);

export const INSPECTION_TABLE: TableLayout<Inspection> = {
  columns: [
    column('kind', {
      label: 'Inspection',
      render: (row) => (
        <TwoLines below={`${row.inspection_number} · ${placeOf(row)}`}>
          <PageLink to={pathTo('inspections', row.id)} color="inherit" sx={{ fontWeight: 550 }}>
            {row.title}
          </PageLink>
        </TwoLines>
      ),
    }),
    { label: 'Tenant', render: tenantOf },
    column('date', { render: whenOf }),
    { label: 'Assignee', render: (row) => row.assignee?.name },
    column('status', {
      sortBy: 'open_first',
      render: (row) => (
        <TwoLines below={progressOf(row)}>
          <StatusBadge status={row.status} />
        </TwoLines>
      ),
    }),
    { label: 'Damage', align: 'right', render: damageOf },
  ],
  summary: (row) => ({
    title: row.title,
    details: [
      placeOf(row),
      tenantOf(row),
      progressOf(row),
      damageOf(row) && `Damage: ${damageOf(row)}`,
    ],
    below: (
      <BadgeRow>
        <StatusBadge status={row.status} />
        {whenOf(row)}
      </BadgeRow>
    ),
  }),
};
