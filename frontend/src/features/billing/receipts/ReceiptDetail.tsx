import SwapHoriz from '@mui/icons-material/SwapHorizOutlined';
import { Typography } from '@mui/material';
import { useWatch } from 'react-hook-form';
import type { Receipt } from '../../../api/generated/types';
import { useLatest } from '../../../api/reads';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { PdfButton } from '../../../records/buttons/PdfButton';
import { useCommand } from '../../../records/commands/writes';
import { DetailPage } from '../../../records/detail/DetailPage';
import { viewFields } from '../../../records/fields/view-fields';
import { FormDialog } from '../../../records/form/FormDialog';
import type { RecordProps } from '../../../records/registry/definitions';
import { Amount } from '../../../ui/Amount';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { FormStack } from '../../../ui/form/FormSection';
import { SendButton } from '../../messaging/SendButton';
import { placeOf, tenantNameOf } from '../shared/account-columns';
import { AccountCard } from '../shared/AccountCard';
import { AppliedCard } from '../shared/AppliedCard';
import { BankAccountFact, ChangeAccountButton } from '../shared/bank-accounts';
import { MoneyBadge } from '../shared/MoneyBadge';
import { transferStatus } from '../shared/transfers';
import { VoidButton, VoidNotice } from '../shared/voiding';
import type { ManualAmounts } from './allocation';
import { DebtList } from './DebtList';
import { useDebtsWithout } from './open-debts';
import { sendAllocated } from './send-allocated';

const { Field } = viewFields('receipts');

function Debts({ receipt }: { receipt: Receipt }) {
  const debts = useDebtsWithout(useLatest('receipts', receipt));
  const chosen = useWatch<{ chosen?: ManualAmounts }, 'chosen'>({ name: 'chosen' }) ?? {};

  return (
    <div>
      <DebtList debts={debts} dollars={receipt.amount} chosen={chosen} isManual />
    </div>
  );
}

function ReceiptAllocate({ receipt }: { receipt: Receipt }) {
  const send = useCommand(`receipts/${receipt.id}/allocate`);
  const current: ManualAmounts = Object.fromEntries(
    receipt.allocations.map(({ id, amount }) => [id, amount]),
  );

  return (
    <FormDialog
      title={`Reallocate ${receipt.receipt_number}`}
      submitLabel="Save Allocation"
      failureMessage="Failed to reallocate receipt."
      initialValues={{ chosen: current }}
      save={({ chosen }) => sendAllocated(chosen, send)}
      successMessage={`${receipt.receipt_number} reallocated`}
    >
      <FormStack>
        <Typography>
          Say how much goes to each debt. What you leave over goes to the oldest first.
        </Typography>
        <Debts receipt={receipt} />
      </FormStack>
    </FormDialog>
  );
}

function ReceiptActions({ receipt }: { receipt: Receipt }) {
  return (
    <>
      <PdfButton path={`receipts/${receipt.id}/pdf`} />
      {receipt.status !== 'void' && (
        <SendButton
          kind="receipt"
          ids={[receipt.id]}
          dialog={{ title: `Send ${receipt.receipt_number}` }}
        >
          Send
        </SendButton>
      )}
      {receipt.allocations.length > 0 && (
        <ActionButton
          action="edit"
          startIcon={<SwapHoriz />}
          resource="receipts"
          dialog={<ReceiptAllocate receipt={receipt} />}
        >
          Reallocate
        </ActionButton>
      )}
      <ChangeAccountButton resource="receipts" record={receipt} />
      <VoidButton
        resource="receipts"
        record={receipt}
        effect="The money is taken off the tenant's account, and what it paid is owed again."
      />
    </>
  );
}

export default function ReceiptDetail({ record: receipt }: RecordProps<'receipts'>) {
  const isVoid = receipt.status === 'void';
  return (
    <DetailPage
      title={`Receipt from ${tenantNameOf(receipt)}`}
      subtitle={`${receipt.receipt_number} · ${placeOf(receipt)}`}
      badge={<MoneyBadge status={transferStatus(receipt)} />}
      actions={<ReceiptActions receipt={receipt} />}
      aside={<AccountCard record={receipt} />}
    >
      <VoidNotice record={receipt} />
      <FactsCard title="Receipt Details">
        <Fact label="Amount" value={<Amount dollars={receipt.amount} strong isVoid={isVoid} />} />
        <Field record={receipt} source="date" label="Date Received" />
        <Field record={receipt} source="payment_method" />
        <Field record={receipt} source="reference" />
        <BankAccountFact id={receipt.bank_account_id} />
        {receipt.unallocated > 0 && (
          <Fact label="Kept as Credit" value={<Amount dollars={receipt.unallocated} />} />
        )}
      </FactsCard>
      {!receipt.voided_on && (
        <AppliedCard
          title="Allocations"
          rows={receipt.allocations}
          empty="Nothing is owed, so it is kept as credit for the next invoice."
        />
      )}
    </DetailPage>
  );
}
