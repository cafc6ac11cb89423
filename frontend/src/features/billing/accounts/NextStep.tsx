import ExpandMore from '@mui/icons-material/ExpandMore';
import { Box, Button, Divider, MenuItem, Skeleton, Typography } from '@mui/material';
import { dayInSingapore } from '../../../../../common/calendar';
import type { Tenancy } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';
import { hasPermission, mayAccess } from '../../../records/registry/registry';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { DropdownMenu, useDropdownMenu } from '../../../ui/DropdownMenu';
import { LinkButton } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { useChain } from '../../leasing/tenancies/tenancy-queries';
import { invoicesToCome, isUnbilled, useSchedule } from '../shared/schedule';
import { DialogForAction } from './action-dialogs';
import { type Action, ACTION_LABELS, actionsFor, stageOf } from './stage';

/** The menu's groups: lifecycle steps, billing, corrections and undoing. */
const GROUPS: Action[][] = [
  ['renew', 'changeRoom', 'notice', 'moveOut', 'settle', 'refundCredit'],
  ['billNow', 'changeRent', 'invoice'],
  ['changeDeposit', 'openingBalance', 'writeOff'],
  ['undoNotice', 'undoMoveOut', 'undoRenewal', 'undoRoomChange', 'undoCancellation', 'cancel'],
];

/** These do nothing but post. The server judges the others by what they would move. */
const MONEY_ACTIONS: Action[] = [
  'receipt',
  'billNow',
  'invoice',
  'settle',
  'refundCredit',
  'changeDeposit',
  'openingBalance',
  'writeOff',
];

const isOffered = (action: Action) => hasPermission('post') || !MONEY_ACTIONS.includes(action);

interface ActionButtonsProps {
  actions: Action[];
  next?: Action;
  onChoose: (action: Action) => void;
}

/** The next step and the receipt, which is the daily task, are buttons. The rest are in a menu. */
function ActionButtons({ actions, next, onChoose }: ActionButtonsProps) {
  const menu = useDropdownMenu();
  const groups = GROUPS.map((group) =>
    group.filter((action) => action !== next && actions.includes(action)),
  ).filter((group) => group.length > 0);

  function choose(action: Action) {
    menu.close();
    onChoose(action);
  }

  return (
    <>
      {next && (
        <Button variant="contained" onClick={() => choose(next)}>
          {ACTION_LABELS[next]}
        </Button>
      )}
      {next !== 'receipt' && actions.includes('receipt') && (
        <Button variant="outlined" color="inherit" onClick={() => choose('receipt')}>
          {ACTION_LABELS.receipt}
        </Button>
      )}
      {groups.length > 0 && (
        <Button variant="outlined" color="inherit" endIcon={<ExpandMore />} {...menu.opener}>
          More Actions
        </Button>
      )}
      <DropdownMenu menu={menu}>
        {groups.flatMap((group, index) => [
          index > 0 && <Divider key={index} component="li" sx={{ my: 1 }} />,
          ...group.map((action) => (
            <MenuItem key={action} onClick={() => choose(action)}>
              {ACTION_LABELS[action]}
            </MenuItem>
          )),
        ])}
      </DropdownMenu>
    </>
  );
}

const row = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 };

function usePosted<Name extends 'adjustments' | 'settlements'>(resource: Name, tenancy_id: string) {
  return useAllRecords(
    resource,
    { tenancy_id, status: 'posted' },
    { sortBy: 'date', order: 'DESC' },
  );
}

function PageButton({ to, label, isNext }: { to: string; label: string; isNext: boolean }) {
  return (
    <LinkButton to={to} variant={isNext ? 'contained' : 'text'}>
      {label}
    </LinkButton>
  );
}

/** Shows a tenancy's stage, and the actions that apply at that stage. */
export function NextStep({ tenancy }: { tenancy: Tenancy }) {
  const openDialog = useOpenDialog();
  const settlements = usePosted('settlements', tenancy.id);
  const adjustments = usePosted('adjustments', tenancy.id);
  const chain = useChain(tenancy);
  const { data: schedule, isPending } = useSchedule(tenancy.id);
  if (isPending || settlements.isPending || adjustments.isPending) return <Skeleton height={37} />;

  // If a list failed to load, extra actions are offered, and the server refuses those that do not
  // apply.
  const [settlement] = settlements.data ?? [];
  const context = {
    today: dayInSingapore(),
    isSettled: settlement !== undefined,
    hasOpeningBalance: adjustments.data?.some(({ kind }) => kind === 'opening_balance') ?? false,
    hasInvoicesToCome: !schedule || invoicesToCome(schedule).length > 0,
    isUnbilled: schedule !== undefined && isUnbilled(schedule),
    earlier: chain.find(({ id }) => id === tenancy.renews_id),
  };
  const { summary, next: step } = stageOf(tenancy, context);
  const next = step && isOffered(step) ? step : undefined;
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
        {mayAccess('tenancies', 'edit') && (
          <ActionButtons
            actions={actionsFor(tenancy, context).filter(isOffered)}
            next={next}
            onChoose={(action) => openDialog(<DialogForAction action={action} tenancy={tenancy} />)}
          />
        )}
      </Box>
    </Box>
  );
}
