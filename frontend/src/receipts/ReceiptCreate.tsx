import { useState } from 'react';
import { SelectInput, useGetOne } from 'react-admin';
import { dayInSingapore } from '../../../common/calendar';
import { formatDollars, toCents, toDollars } from '../../../common/money';
import { PAYMENT_METHODS } from '../../../common/options';
import type { Invoice, Receipt, Tenancy } from '../api/records';
import { useCreateRecord, useWriteSucceeded } from '../api/writes';
import { tenantNameOf } from '../money/account-columns';
import { AccountPicker } from '../money/AccountPicker';
import { toChoices } from '../shared/choices';
import { FormDialog } from '../shared/form/FormDialog';
import { FormSection, Wide } from '../shared/form/FormSection';
import { CalendarDay, Money, Text } from '../shared/form/inputs';
import { Offer } from '../shared/form/Offer';
import { useSuggestion, useTyped } from '../shared/form/suggestions';
import { tenantNames } from '../tenancies/tenant-names';
import { AllocationInputs } from './AllocationInputs';
import { useOpenDebts } from './open-debts';
import { chosenIn, type ReceiptForm } from './receipt-form';
import { sendAllocated } from './send-allocated';

const METHODS = toChoices(PAYMENT_METHODS);

/** How a tenancy has agreed to pay, which is most likely how the money came. */
function useAgreedMethod(id: string | null | undefined) {
  const query = useGetOne<Tenancy>('tenancies', { id: id ?? '' }, { enabled: Boolean(id) });
  return {
    method: query.data?.payment_method ?? 'Bank Transfer',
    isKnown: !id || Boolean(query.data) || query.isFetched,
  };
}

function MethodInput() {
  useSuggestion('payment_method', useAgreedMethod(useTyped<string>('tenancy_id')).method);
  return (
    <SelectInput
      source="payment_method"
      label="Payment Method"
      choices={METHODS}
      isRequired
      helperText={false}
      translateChoice={false}
    />
  );
}

function AmountInput() {
  const { data: debts = [] } = useOpenDebts(useTyped<string>('tenancy_id'));
  const owed = toDollars(debts.reduce((sum, debt) => sum + toCents(debt.outstanding), 0));
  const hint = owed > 0 && (
    <Offer source="amount" value={owed} shown="this amount">
      {formatDollars(owed)} is owed in all.
    </Offer>
  );

  return <Money source="amount" label="Amount" required hint={hint} />;
}

interface ReceiptCreateProps {
  /** With neither, the dialog asks for the tenancy. */
  tenancy?: Tenancy;
  /** The money goes to this invoice first. */
  invoice?: Invoice;
  onClose: () => void;
}

export default function ReceiptCreate(props: ReceiptCreateProps) {
  const { tenancy, onClose } = props;
  // Held still, so that the form sent again after a lost answer is the same request.
  const [invoice] = useState(props.invoice);
  const create = useCreateRecord<Receipt>('receipts');
  const succeeded = useWriteSucceeded();
  const tenancy_id = invoice?.tenancy_id ?? tenancy?.id;
  const { method, isKnown } = useAgreedMethod(tenancy_id);
  // The method is among the first values, or it would count as unsaved typing.
  if (!isKnown) return null;

  const payer = invoice ? tenantNameOf(invoice) : tenancy && tenantNames(tenancy);
  const initialValues: ReceiptForm = {
    tenancy_id,
    date: dayInSingapore(),
    amount: invoice?.outstanding,
    payment_method: method,
    mode: invoice ? 'invoice' : 'oldest',
  };

  function save(form: ReceiptForm) {
    const { mode, chosen, ...fields } = form;
    return sendAllocated(chosenIn(form, invoice), (body) => create({ ...fields, ...body }));
  }

  return (
    <FormDialog
      title={payer ? `Record Receipt from ${payer}` : 'Record Receipt'}
      submitLabel="Record Receipt"
      pendingLabel="Recording..."
      failureMessage="Failed to record receipt."
      initialValues={initialValues}
      save={save}
      onSaved={(receipt) => succeeded(`${receipt.receipt_number} recorded`, receipt)}
      onClose={onClose}
    >
      <FormSection title="Money Received">
        {!initialValues.tenancy_id && (
          <Wide>
            <AccountPicker />
          </Wide>
        )}
        <AmountInput />
        <CalendarDay source="date" label="Date Received" required />
        <MethodInput />
        <Text source="reference" label="Reference" placeholder="Such as a cheque number" />
      </FormSection>
      <FormSection title="What It Settles">
        <Wide>
          <AllocationInputs invoice={invoice} />
        </Wide>
      </FormSection>
    </FormDialog>
  );
}
