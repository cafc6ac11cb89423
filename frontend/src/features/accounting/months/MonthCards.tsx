import Lock from '@mui/icons-material/LockOutlined';
import LockOpen from '@mui/icons-material/LockOpenOutlined';
import { Box, Typography } from '@mui/material';
import { formatDay } from '../../../../../common/calendar';
import { firstDayOf, formatMonth, shiftMonth } from '../../../../../common/months';
import type { MonthChange, MonthWithChecklist } from '../../../api/generated/types';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { hasPermission } from '../../../records/registry/registry';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { HeadlineAmounts } from '../../../ui/cards/KeyFigures';
import { formatInstant } from '../../../ui/format';
import { SecondaryText } from '../../../ui/TwoLines';
import { ChecklistCard } from './ChecklistCard';
import { describeItems, openItemsOf } from './checks';
import { CloseDialog, ReopenDialog } from './dialogs';
import { MonthBadge } from './MonthList';
import { dividedList, listRow } from './styles';

function nextStepOf({ month, status, has_ended, checklist }: MonthWithChecklist): string {
  if (status === 'closed') return 'These figures no longer change.';
  if (!has_ended) return `It can be closed from ${formatDay(firstDayOf(shiftMonth(month, 1)))}.`;

  const isReady = openItemsOf(checklist).length === 0;
  const state = isReady ? 'It is ready to close.' : 'The checklist is not finished yet.';
  return hasPermission('administer') ? state : `${state} An administrator closes it.`;
}

function MonthButton({ month, status, has_ended, checklist }: MonthWithChecklist) {
  const button = { action: 'edit', resource: 'months' } as const;

  if (status === 'closed') {
    return (
      <ActionButton {...button} startIcon={<LockOpen />} dialog={<ReopenDialog month={month} />}>
        Reopen
      </ActionButton>
    );
  }
  return (
    has_ended && (
      <ActionButton
        {...button}
        variant={openItemsOf(checklist).length > 0 ? 'outlined' : 'contained'}
        color="primary"
        startIcon={<Lock />}
        dialog={<CloseDialog month={month} />}
      >
        Close {formatMonth(month)}
      </ActionButton>
    )
  );
}

function Closing({ month, change }: { month: string; change: MonthChange }) {
  const { action, by, at, reason, open_items } = change;
  const Icon = action === 'closed' ? Lock : LockOpen;

  return (
    <Box component="li" sx={[listRow, { alignItems: 'start', overflowWrap: 'anywhere' }]}>
      <Icon fontSize="small" sx={{ mt: 0.25, color: 'text.secondary' }} />
      <div>
        {by?.name ?? 'Roomledger'} {action} it
        {change.month !== month && `, with ${formatMonth(change.month)}`}
        {reason && `: ${reason}`}
        <SecondaryText>
          {formatInstant(at)}
          {open_items.length > 0 && ` · Still open then: ${describeItems(open_items)}`}
        </SecondaryText>
      </div>
    </Box>
  );
}

/** One month's result, what is left to do in it, and who has closed or reopened it. */
export function MonthCards({ view }: { view: MonthWithChecklist }) {
  const { month, income, costs, profit, checklist, closings } = view;

  return (
    <>
      <DetailCard title={formatMonth(month)} action={<MonthBadge {...view} />} flush>
        <HeadlineAmounts amounts={{ Income: income, Costs: costs, Profit: profit }} />
        <Box sx={[listRow, { flexWrap: 'wrap', justifyContent: 'space-between', py: 2 }]}>
          <Typography color="textSecondary">{nextStepOf(view)}</Typography>
          <MonthButton {...view} />
        </Box>
      </DetailCard>
      {checklist.length > 0 && <ChecklistCard month={month} checklist={checklist} />}
      {closings.length > 0 && (
        <DetailCard title="Closings" flush>
          <Box component="ul" sx={dividedList}>
            {closings.map((change, index) => (
              <Closing key={index} month={month} change={change} />
            ))}
          </Box>
        </DetailCard>
      )}
    </>
  );
}
