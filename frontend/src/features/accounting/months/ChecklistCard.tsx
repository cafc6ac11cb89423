import CheckCircle from '@mui/icons-material/CheckCircle';
import Pending from '@mui/icons-material/RadioButtonUnchecked';
import { Box, Typography } from '@mui/material';
import { Fragment, type ReactNode } from 'react';
import type { ClosingCheck } from '../../../../../common/closing';
import type { Month } from '../../../../../common/months';
import type { MonthCheck } from '../../../api/generated/types';
import { Badge } from '../../../ui/Badge';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { LinkButton, PageLink } from '../../../ui/links';
import { pathTo, pathToFiltered } from '../../../ui/paths';
import { SecondaryText } from '../../../ui/TwoLines';
import { RunRentButton } from '../../billing/rent-runs/RunRentButton';
import { CHECKS, describeItem, openItemsOf } from './checks';
import { dividedList, listRow } from './styles';

const fixAt = (to: string, label: string) => (
  <LinkButton to={to} variant="outlined" color="inherit">
    {label}
  </LinkButton>
);

const FIXES: Record<ClosingCheck, (month: Month, item: MonthCheck) => ReactNode> = {
  rent_run: (month) => <RunRentButton month={month} />,
  utilities_recharged: (_, { records }) =>
    fixAt(pathToFiltered('bills', { id: records.map(({ id }) => id) }), 'Recharge'),
  nothing_unmatched: () => fixAt(pathTo('bank-lines'), 'Match Lines'),
  bank_agreed: (month, { records: [account] }) => {
    const query = new URLSearchParams({ month, ...(account && { account: account.id }) });
    return fixAt(`${pathTo('bank-reconciliation')}?${query}`, 'Reconcile');
  },
};

function Findings({ item }: { item: MonthCheck }) {
  if (item.notes.length > 0) return item.notes.map((note) => <div key={note}>{note}</div>);

  return (
    <>
      {describeItem(item)}
      {item.records.map(({ resource, id, display_id }, index) => (
        <Fragment key={id}>
          {index === 0 ? ': ' : ', '}
          <PageLink to={pathTo(resource, id)} underline="always" sx={{ whiteSpace: 'nowrap' }}>
            {display_id}
          </PageLink>
        </Fragment>
      ))}
      {item.records.length > 0 && item.count > item.records.length && ' and more'}
    </>
  );
}

function Check({ month, item }: { month: Month; item: MonthCheck }) {
  const { title, done } = CHECKS[item.check];
  const isDone = item.count === 0;

  return (
    <Box component="li" sx={[listRow, { flexWrap: 'wrap', py: 1.75 }]}>
      {isDone ? (
        <CheckCircle titleAccess="Done" sx={{ color: 'var(--green)' }} />
      ) : (
        <Pending titleAccess="To do" sx={{ color: 'var(--orange)' }} />
      )}
      <Box sx={{ flex: '1 1 150px', minWidth: 0 }}>
        <Typography sx={{ fontWeight: 600 }}>{title}</Typography>
        <SecondaryText>{isDone ? done : <Findings item={item} />}</SecondaryText>
      </Box>
      {!isDone && FIXES[item.check](month, item)}
    </Box>
  );
}

export function ChecklistCard({ month, checklist }: { month: Month; checklist: MonthCheck[] }) {
  const open = openItemsOf(checklist).length;
  const progress = (
    <Badge tone={open > 0 ? 'orange' : 'green'}>
      {checklist.length - open} of {checklist.length} done
    </Badge>
  );

  return (
    <DetailCard title="Checklist" action={progress} flush>
      <Box component="ul" sx={dividedList}>
        {checklist.map((item) => (
          <Check key={item.check} month={month} item={item} />
        ))}
      </Box>
    </DetailCard>
  );
}
