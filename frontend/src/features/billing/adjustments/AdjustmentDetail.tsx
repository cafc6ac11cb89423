import { termName } from '../../../../../common/terms';
import type { Adjustment } from '../../../api/generated/types';
import { DetailPage } from '../../../records/detail/DetailPage';
import { viewFields } from '../../../records/fields/view-fields';
import { LinkFact } from '../../../records/links/RecordLink';
import type { RecordProps } from '../../../records/registry/definitions';
import { Amount } from '../../../ui/Amount';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { placeOf, tenantNameOf } from '../shared/account-columns';
import { AccountCard } from '../shared/AccountCard';
import { AppliedCard } from '../shared/AppliedCard';
import { MoneyBadge } from '../shared/MoneyBadge';
import { VoidButton, VoidNotice } from '../shared/voiding';

const { Field } = viewFields('adjustments');

const MEANINGS: Partial<Record<Adjustment['kind'], string>> = {
  write_off: 'A debt that is not expected to be paid. It counts as a cost.',
  deposit_held: 'A deposit paid before billing began here. It is changed on its tenancy.',
  deposit_returned: 'A deposit that was held, and has become the tenant’s credit.',
  booking_fee: 'A booking fee that came with a hold, and has become the tenant’s credit.',
  refund: 'Credit that a bill pays back. The tenant owes it if the receipt behind it is voided.',
};

const EFFECTS_OF_VOIDING: Partial<Record<Adjustment['kind'], string>> = {
  opening_balance: "The opening balance is taken off the tenant's account.",
  write_off: 'What it wrote off is owed again.',
  deposit_returned: 'The money is held as a deposit again, and is no longer credit.',
  booking_fee: 'The booking fee is held again, and is no longer credit.',
  refund: 'Its bill is voided too, and the money is the tenant’s credit again.',
};

function meaningOf({ kind, amount }: Adjustment): string {
  return (
    MEANINGS[kind] ??
    `What the tenant ${amount > 0 ? 'owed' : 'had in credit'} when billing began here.`
  );
}

export default function AdjustmentDetail(props: RecordProps<'adjustments'>) {
  const adjustment = props.record;
  const { kind, amount, outstanding, reason, status, bill_id } = adjustment;
  const effect = EFFECTS_OF_VOIDING[kind];
  return (
    <DetailPage
      title={`${termName(kind)} for ${tenantNameOf(adjustment)}`}
      subtitle={`${adjustment.adjustment_number} · ${placeOf(adjustment)}`}
      badge={<MoneyBadge status={adjustment.status} />}
      actions={effect && <VoidButton {...props} effect={effect} />}
      aside={<AccountCard record={adjustment} />}
    >
      <VoidNotice record={adjustment} />
      <FactsCard title={termName(kind)}>
        <Fact
          label="Amount"
          value={<Amount dollars={amount} strong isVoid={status === 'void'} />}
        />
        <Field record={adjustment} source="date" />
        {(outstanding > 0 || (kind === 'opening_balance' && amount > 0)) && (
          <Fact label="Outstanding" value={<Amount dollars={outstanding} />} />
        )}
        {bill_id && <LinkFact label="Paid By" page="bills" id={bill_id} value="View Bill" />}
        {reason && <Field record={adjustment} source="reason" wide />}
        <Fact label="Meaning" value={meaningOf(adjustment)} wide />
      </FactsCard>
      {adjustment.allocations.length > 0 && (
        <AppliedCard title="Allocations" rows={adjustment.allocations} empty="None." />
      )}
    </DetailPage>
  );
}
