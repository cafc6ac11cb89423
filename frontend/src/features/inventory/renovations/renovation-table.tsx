import { Box } from '@mui/material';
import { formatDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import type { Renovation } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { amountColumn } from '../../../ui/Amount';
import type { TableLayout } from '../../../ui/table/table';
import { TwoLines } from '../../../ui/TwoLines';
import { ProgressBadge } from '../shared/ProgressBadge';
import { BudgetBar } from './Budget';

const { column } = viewFields('renovations');

const periodOf = ({ start_date, end_date, completed_on }: Renovation) =>
  `${formatDay(start_date)} to ${formatDay(completed_on ?? end_date)}`;

function Remaining({ remaining }: Renovation) {
  return (
    <Box
      component="span"
      sx={{ whiteSpace: 'nowrap', color: remaining < 0 ? 'error.main' : undefined }}
    >
      {formatDollars(Math.abs(remaining))}
      {remaining < 0 && ' over'}
    </Box>
  );
}

export const RENOVATION_TABLE: TableLayout<Renovation> = {
  columns: [
    column('title', {
      label: 'Renovation',
      primary: true,
      render: (row) => <TwoLines below={periodOf(row)}>{row.title}</TwoLines>,
    }),
    { label: 'Property', sortBy: 'property_name', render: (row) => row.property.property_name },
    column('budget'),
    amountColumn('Spent', (row) => row.spent, 'spent'),
    amountColumn('Committed', (row) => row.committed, 'committed'),
    column('remaining', { render: (row) => <Remaining {...row} /> }),
    column('status', { render: ({ status }) => <ProgressBadge status={status} /> }),
  ],
  summary: (row) => ({
    title: row.title,
    details: [
      row.property.property_name,
      periodOf(row),
      `${formatDollars(row.spent)} of ${formatDollars(row.budget)} spent`,
    ],
    below: (
      <Box sx={{ mt: 1 }}>
        <BudgetBar {...row} />
      </Box>
    ),
    aside: <ProgressBadge status={row.status} />,
  }),
};
