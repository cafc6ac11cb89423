import { Box, Skeleton } from '@mui/material';
import { lazy, type ReactNode } from 'react';
import type { LeaseDeposit, LeaseSummary } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { LinkFact } from '../../../records/links/RecordLink';
import { LoadFailure } from '../../../records/LoadFailure';
import { ActionRow, CardNote, DetailCard } from '../../../ui/cards/DetailCard';
import { Fact, Facts } from '../../../ui/cards/Facts';
import { formatMoney } from '../../../ui/format';
import { DepositDialog, StampDutyDialog } from './LeasePaymentDialogs';

const HandBackDialog = lazy(() => import('./HandBackDialog'));

interface LeaseMoneyProps {
  lease: LeaseSummary;
  deposit: LeaseDeposit;
}

function DepositFacts({ deposit }: { deposit: LeaseDeposit }) {
  const { agreed, lodged, opening, unpaid, hand_back_id, renewal_id } = deposit;
  if (hand_back_id) {
    return <LinkFact label="Deposit" page="hand-backs" id={hand_back_id} value="Handed back" />;
  }

  return (
    <>
      <Fact label="Deposit Agreed" value={formatMoney(agreed)} />
      <Fact label="Lodged" value={formatMoney(lodged)} />
      {opening > 0 && opening < lodged && (
        <Fact label="Of Which Before the Books" value={formatMoney(opening)} />
      )}
      {unpaid > 0 && <Fact label="Billed, Not Paid" value={formatMoney(unpaid)} />}
      {renewal_id && (
        <LinkFact
          label="Carries Over To"
          page="property-leases"
          id={renewal_id}
          value="The renewal"
        />
      )}
    </>
  );
}

function DutyFact({ lease }: { lease: LeaseSummary }) {
  const { stamp_duty_bill_id: id, stamp_duty_amount, stamp_duty_status } = lease;
  if (!id) return <Fact label="Stamp Duty Bill" value={null} />;

  const value = `${formatMoney(stamp_duty_amount)}, ${stamp_duty_status === 'paid' ? 'paid' : 'to pay'}`;
  return <LinkFact label="Stamp Duty Bill" page="bills" id={id} value={value} />;
}

/** No rent run bills the deposit of a lease that was already running. */
function MissingDepositNote({ lease, deposit }: LeaseMoneyProps) {
  const wasRunning = (lease.bill_from ?? '') > lease.start_date;
  if (!wasRunning || lease.deposit_paid_date || deposit.unbilled === 0) return null;

  return (
    <Box sx={{ mt: 2 }}>
      <CardNote>
        If the deposit was lodged before the books began, edit the lease and give its Deposit Paid
        Date.
      </CardNote>
    </Box>
  );
}

function MoneyButton(props: { dialog: ReactNode; children: string }) {
  return (
    <ActionButton action="edit" resource="hand-backs" size="small" startIcon={null} {...props} />
  );
}

function Actions({ lease, deposit }: LeaseMoneyProps) {
  const isExempt = lease.stamp_duty_status === 'waived' || lease.stamp_duty_status === 'exempted';

  return (
    <ActionRow>
      {!lease.stamp_duty_bill_id && !isExempt && (
        <MoneyButton dialog={<StampDutyDialog lease={lease} />}>Pay Stamp Duty</MoneyButton>
      )}
      {deposit.unbilled > 0 && (
        <MoneyButton dialog={<DepositDialog lease={lease} deposit={deposit} />}>
          Pay Deposit
        </MoneyButton>
      )}
      {!deposit.hand_back_id && (
        <MoneyButton dialog={<HandBackDialog lease={lease} />}>Hand Back</MoneyButton>
      )}
    </ActionRow>
  );
}

export default function LeaseMoneyCard({ record: lease }: { record: LeaseSummary }) {
  const { data, error, refetch } = useJson<LeaseDeposit>(`property-leases/${lease.id}/deposit`);
  const waiting = error ? <LoadFailure error={error} onRetry={refetch} /> : <Skeleton />;

  return (
    <DetailCard title={`Deposit and Stamp Duty · ${lease.lease_id}`}>
      {data ? (
        <>
          <Facts>
            <DepositFacts deposit={data} />
            <DutyFact lease={lease} />
          </Facts>
          <MissingDepositNote lease={lease} deposit={data} />
          <Actions lease={lease} deposit={data} />
        </>
      ) : (
        waiting
      )}
    </DetailCard>
  );
}
