import { formatDay } from '../../../common/calendar';
import { termName } from '../../../common/terms';
import type { Adjustment } from '../api/records';
import { tenantNameOf } from '../money/account-columns';
import { AccountCard, placeOf } from '../money/AccountCard';
import { Amount } from '../money/Amount';
import { AppliedCard } from '../money/AppliedCard';
import { MoneyBadge } from '../money/MoneyBadge';
import { VoidButton } from '../money/VoidButton';
import { VoidNotice } from '../money/VoidNotice';
import { DetailCard } from '../shared/detail/DetailCard';
import { DetailColumns, DetailPage } from '../shared/detail/DetailPage';
import { Fact, Facts } from '../shared/detail/Facts';
import { PageHeader } from '../shared/PageHeader';
import { RecordLink } from '../shared/RecordLink';

const PARENT = { label: 'Adjustments', page: 'adjustments' };

const MEANINGS: Partial<Record<Adjustment['kind'], string>> = {
  write_off: 'A debt that is not expected to be paid. It counts as a cost.',
  deposit_held: 'A deposit paid before billing began here. It is changed on its tenancy.',
  deposit_returned: 'A deposit that was held, and has become the tenant’s credit.',
  refund: 'Credit that a bill pays back. The tenant owes it if the receipt behind it is voided.',
};

const EFFECTS_OF_VOIDING: Partial<Record<Adjustment['kind'], string>> = {
  opening_balance: "The opening balance is taken off the tenant's account.",
  write_off: 'What it wrote off is owed again.',
  deposit_returned: 'The money is held as a deposit again, and is no longer credit.',
  refund: 'Its bill is voided too, and the money is the tenant’s credit again.',
};

function meaningOf({ kind, amount }: Adjustment): string {
  return (
    MEANINGS[kind] ??
    `What the tenant ${amount > 0 ? 'owed' : 'had in credit'} when billing began here.`
  );
}

function AdjustmentFacts({ adjustment }: { adjustment: Adjustment }) {
  const { kind, amount, date, outstanding, reason, status, bill_id } = adjustment;

  return (
    <DetailCard title={termName(kind)}>
      <Facts>
        <Fact
          label="Amount"
          value={<Amount dollars={amount} strong isVoid={status === 'void'} />}
        />
        <Fact label="Date" value={formatDay(date)} />
        {(outstanding > 0 || (kind === 'opening_balance' && amount > 0)) && (
          <Fact label="Outstanding" value={<Amount dollars={outstanding} />} />
        )}
        {bill_id && (
          <Fact
            label="Paid By"
            value={
              <RecordLink page="bills" id={bill_id}>
                View Bill
              </RecordLink>
            }
          />
        )}
        {reason && <Fact label="Reason" value={reason} wide />}
        <Fact label="Meaning" value={meaningOf(adjustment)} wide />
      </Facts>
    </DetailCard>
  );
}

function VoidAdjustment({ adjustment }: { adjustment: Adjustment }) {
  const effect = EFFECTS_OF_VOIDING[adjustment.kind];
  if (!effect) return null;

  return (
    <VoidButton
      resource="adjustments"
      record={adjustment}
      noun="adjustment"
      reference={adjustment.adjustment_number}
    >
      {effect}
    </VoidButton>
  );
}

export default function AdjustmentShow() {
  return (
    <DetailPage<Adjustment> parent={PARENT} kind="Adjustment">
      {(adjustment) => (
        <>
          <PageHeader
            parent={PARENT}
            title={adjustment.adjustment_number}
            subtitle={`${tenantNameOf(adjustment)} · ${placeOf(adjustment)}`}
            badge={<MoneyBadge status={adjustment.status} />}
            actions={<VoidAdjustment adjustment={adjustment} />}
          />
          <DetailColumns aside={<AccountCard record={adjustment} />}>
            <VoidNotice record={adjustment} />
            <AdjustmentFacts adjustment={adjustment} />
            {adjustment.allocations.length > 0 && (
              <AppliedCard title="Allocations" rows={adjustment.allocations} empty="None." />
            )}
          </DetailColumns>
        </>
      )}
    </DetailPage>
  );
}
