import { Box } from '@mui/material';
import { useEffect } from 'react';
import { useGetOne } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { dayInSingapore } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import type { Invoice, Receipt, Tenancy } from '../../../api/generated/types';
import { useCreateRecord } from '../../../records/commands/record-writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import type { ListProps } from '../../../records/registry/definitions';
import { CardNote } from '../../../ui/cards/DetailCard';
import { FormSection, FullWidth } from '../../../ui/form/FormSection';
import { ModeSwitch } from '../../../ui/form/ModeSwitch';
import { SuggestionHint } from '../../../ui/form/SuggestionHint';
import { useInputValue, useSuggestion } from '../../../ui/form/suggestions';
import { totalOf } from '../../../ui/money';
import { tenantNames } from '../../leasing/tenancies/tenancy';
import { tenantNameOf } from '../shared/account-columns';
import { BankAccountInput } from '../shared/bank-accounts';
import type { ManualAmounts } from './allocation';
import { DebtList } from './DebtList';
import { useOpenDebts } from './open-debts';
import { sendAllocated } from './send-allocated';

const Input = inputFor('RecordReceipt');

const THIS_INVOICE = { id: 'invoice', name: 'This Invoice' };
const MODES = [
  { id: 'oldest', name: 'Oldest First' },
  { id: 'hand', name: 'By Hand' },
];

interface ReceiptForm {
  tenancy_id?: string;
  date: string;
  amount?: number | null;
  payment_method: string;
  reference?: string | null;
  /** How the money is allocated. This value is never sent. */
  mode: 'invoice' | 'oldest' | 'hand';
  chosen?: ManualAmounts;
}

/** Returns the amounts that the form allocates to particular debts. The rest goes to the oldest. */
function manualAmountsIn(form: Partial<ReceiptForm>, invoice?: Invoice): ManualAmounts {
  if (form.mode === 'hand') return form.chosen ?? {};
  if (form.mode === 'oldest' || !invoice) return {};
  return { [invoice.id]: Math.max(0, Math.min(form.amount ?? 0, invoice.outstanding)) };
}

function AllocationInputs({ invoice }: { invoice?: Invoice }) {
  const { setValue } = useFormContext<ReceiptForm>();
  const form = useWatch<ReceiptForm>();
  const tenancyId = form.tenancy_id ?? null;
  const debts = useOpenDebts(tenancyId);
  const isManual = form.mode === 'hand';

  // Amounts typed against one tenancy's debts mean nothing for another's.
  useEffect(() => setValue('chosen', {}), [tenancyId, setValue]);

  if (!tenancyId) return <CardNote>Choose a tenancy to see what it owes.</CardNote>;

  return (
    <>
      {debts.data && debts.data.length > 1 && (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5, mb: 2 }}>
          <ModeSwitch
            source="mode"
            label="Allocation"
            modes={invoice ? [THIS_INVOICE, ...MODES] : MODES}
          />
          {isManual && <CardNote>What you leave over goes to the oldest first.</CardNote>}
        </Box>
      )}
      <DebtList
        debts={debts}
        dollars={form.amount ?? 0}
        chosen={manualAmountsIn(form, invoice)}
        isManual={isManual}
      />
    </>
  );
}

/** Returns the tenancy's agreed payment method, which is the likeliest for this receipt. */
function useAgreedMethod(id: string | null | undefined) {
  const query = useGetOne<Tenancy>('tenancies', { id: id ?? '' }, { enabled: Boolean(id) });
  return {
    method: query.data?.payment_method ?? 'Bank Transfer',
    isKnown: !id || Boolean(query.data) || query.isFetched,
  };
}

function MethodInput() {
  useSuggestion('payment_method', useAgreedMethod(useInputValue<string>('tenancy_id')).method);
  return <Input source="payment_method" />;
}

function AmountInput() {
  const { data: debts = [] } = useOpenDebts(useInputValue<string>('tenancy_id'));
  const owed = totalOf(debts, 'outstanding');
  const hint = owed > 0 && (
    <SuggestionHint source="amount" value={owed} shown="this amount">
      {formatDollars(owed)} is owed in all.
    </SuggestionHint>
  );

  return <Input source="amount" hint={hint} />;
}

interface ReceiptCreateProps extends Partial<ListProps<'receipts'>> {
  /** Without a tenancy or an invoice, the dialog asks for the tenancy. */
  tenancy?: Tenancy;
  /** The money goes to this invoice first. */
  invoice?: Invoice;
}

export default function ReceiptCreate({ tenancy, invoice }: ReceiptCreateProps) {
  const create = useCreateRecord<Receipt>('receipts');
  const tenancy_id = invoice?.tenancy_id ?? tenancy?.id;
  const { method, isKnown } = useAgreedMethod(tenancy_id);
  // The method has to be an initial value, or it would count as an unsaved change.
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
    return sendAllocated(manualAmountsIn(form, invoice), (body) => create({ ...fields, ...body }));
  }

  return (
    <FormDialog
      title={payer ? `Record Receipt from ${payer}` : 'Record Receipt'}
      submitLabel="Record Receipt"
      pendingLabel="Recording..."
      failureMessage="Failed to record receipt."
      initialValues={initialValues}
      save={save}
      successMessage={(receipt) => `${receipt.receipt_number} recorded`}
    >
      <FormSection title="Money Received">
        {!initialValues.tenancy_id && (
          <Input source="tenancy_id" reference="tenant-accounts" fullWidth />
        )}
        <AmountInput />
        <Input source="date" label="Date Received" />
        <MethodInput />
        <Input source="reference" placeholder="Such as a cheque number" />
        <BankAccountInput label="Paid Into" />
      </FormSection>
      <FormSection title="What It Settles">
        <FullWidth>
          <AllocationInputs invoice={invoice} />
        </FullWidth>
      </FormSection>
    </FormDialog>
  );
}
