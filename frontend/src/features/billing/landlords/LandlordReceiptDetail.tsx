import { formatDollars } from '../../../../../common/money';
import { DetailPage } from '../../../records/detail/DetailPage';
import { viewFields } from '../../../records/fields/view-fields';
import { LinkFact } from '../../../records/links/RecordLink';
import type { RecordProps } from '../../../records/registry/definitions';
import { Amount } from '../../../ui/Amount';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { BankAccountFact, ChangeAccountButton } from '../shared/bank-accounts';
import { MoneyBadge } from '../shared/MoneyBadge';
import { transferStatus } from '../shared/transfers';
import { VoidButton, VoidNotice } from '../shared/voiding';
import { DEBT_NAMES } from './debt-kinds';
import { LeaseLinks } from './LeaseLinks';

const { Field } = viewFields('landlord-receipts');

export default function LandlordReceiptDetail(props: RecordProps<'landlord-receipts'>) {
  const receipt = props.record;
  const { amount, debt, landlord, status } = receipt;

  return (
    <DetailPage
      title={`Receipt From ${landlord?.label ?? 'a Landlord'}`}
      subtitle={`${receipt.receipt_number} · ${DEBT_NAMES[receipt.kind]}`}
      badge={<MoneyBadge status={transferStatus(receipt)} />}
      actions={
        <>
          <ChangeAccountButton resource={props.resource} record={receipt} />
          <VoidButton
            {...props}
            effect={`The landlord will owe ${formatDollars(amount)} again on ${debt.display_id}.`}
          />
        </>
      }
    >
      <VoidNotice record={receipt} />
      <FactsCard title="Receipt Details">
        <Fact
          label="Amount"
          value={<Amount dollars={amount} strong isVoid={status === 'void'} />}
        />
        <Field record={receipt} source="date" />
        <Field record={receipt} source="payment_method" />
        <BankAccountFact id={receipt.bank_account_id} />
        <Field record={receipt} source="reference" />
        <LinkFact label="For" page={debt.resource} id={debt.id} value={debt.display_id} />
        <LeaseLinks record={receipt} />
      </FactsCard>
    </DetailPage>
  );
}
