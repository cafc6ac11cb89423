import { Box, Button, Skeleton, Typography } from '@mui/material';
import { CanAccess, useGetList } from 'react-admin';
import { Link } from 'react-router';
import { dayInSingapore } from '../../../../common/calendar';
import type { Adjustment, Settlement, Tenancy } from '../../api/records';
import { pathTo } from '../../paths';
import { ALL_ROWS } from '../../shared/list/all-rows';
import { useChain } from '../account/chain';
import { ActionButtons } from './ActionButtons';
import { type Action, actionsFor, stageOf } from './stage';

const row = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 };

function usePosted<Row extends Adjustment | Settlement>(resource: string, tenancy_id: string) {
  return useGetList<Row>(resource, {
    filter: { tenancy_id, status: 'posted' },
    sort: { field: 'date', order: 'DESC' },
    pagination: ALL_ROWS,
  });
}

function PageButton({ to, label, isNext }: { to: string; label: string; isNext: boolean }) {
  return (
    <Button component={Link} to={to} variant={isNext ? 'contained' : 'text'}>
      {label}
    </Button>
  );
}

interface NextStepProps {
  tenancy: Tenancy;
  onChoose: (action: Action) => void;
}

/** Where a tenancy stands, and what can be done with it from there. */
export function NextStep({ tenancy, onChoose }: NextStepProps) {
  const settlements = usePosted<Settlement>('settlements', tenancy.id);
  const adjustments = usePosted<Adjustment>('adjustments', tenancy.id);
  const chain = useChain(tenancy);
  if (settlements.isPending || adjustments.isPending) return <Skeleton height={37} />;

  // If a list has failed, more is offered than applies, and the server refuses the rest.
  const [settlement] = settlements.data ?? [];
  const circumstances = {
    today: dayInSingapore(),
    isSettled: settlement !== undefined,
    hasOpeningBalance: adjustments.data?.some(({ kind }) => kind === 'opening_balance') ?? false,
    earlier: chain.find(({ id }) => id === tenancy.renews_id),
  };
  const { summary, next } = stageOf(tenancy, circumstances);
  const isRefundDue = tenancy.deposit_refund_status === 'Refund due';

  return (
    <Box sx={{ ...row, justifyContent: 'space-between', gap: 1.5 }}>
      <Typography sx={{ overflowWrap: 'anywhere' }}>{summary}</Typography>
      <Box sx={row}>
        {settlement && (
          <PageButton
            to={pathTo('settlements', settlement.id)}
            label="View Settlement"
            isNext={!next && isRefundDue}
          />
        )}
        {tenancy.renewed_as_id && (
          <PageButton
            to={pathTo('tenancies', tenancy.renewed_as_id)}
            label="View Next Tenancy"
            isNext={!next}
          />
        )}
        {tenancy.cancelled_on && tenancy.renews_id && (
          <PageButton
            to={pathTo('tenancies', tenancy.renews_id)}
            label="View Earlier Tenancy"
            isNext
          />
        )}
        <CanAccess action="edit" resource="tenancies">
          <ActionButtons
            actions={actionsFor(tenancy, circumstances)}
            next={next}
            onChoose={onChoose}
          />
        </CanAccess>
      </Box>
    </Box>
  );
}
