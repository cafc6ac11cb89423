import MoneyOff from '@mui/icons-material/MoneyOffOutlined';
import Undo from '@mui/icons-material/UndoOutlined';
import { Box, Typography } from '@mui/material';
import { lazy } from 'react';
import { useGetOne } from 'react-admin';
import { dayInSingapore } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import { formatMonth } from '../../../../../common/months';
import type { Invoice, Adjustment, Tenancy } from '../../../api/generated/types';
import { useLatest } from '../../../api/reads';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { PdfButton } from '../../../records/buttons/PdfButton';
import { useCommand } from '../../../records/commands/writes';
import { DetailPage } from '../../../records/detail/DetailPage';
import { viewFields } from '../../../records/fields/view-fields';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { LinkFact } from '../../../records/links/RecordLink';
import type { RecordProps } from '../../../records/registry/definitions';
import { Amount } from '../../../ui/Amount';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { totalOf } from '../../../ui/money';
import { SecondaryText } from '../../../ui/TwoLines';
import { SendButton } from '../../messaging/SendButton';
import { placeOf, tenantNameOf } from '../shared/account-columns';
import { AccountCard } from '../shared/AccountCard';
import { AppliedCard } from '../shared/AppliedCard';
import { CreditNotesCard, CreditDialog } from '../shared/credit-notes';
import { DebtTotals } from '../shared/DebtTotals';
import { DepositHeldNotice } from '../shared/DepositHeldNotice';
import { MoneyBadge } from '../shared/MoneyBadge';
import { VoidNotice, VoidButton } from '../shared/voiding';
import { CreditLineInput } from './CreditLineInput';

const { Field } = viewFields('invoices');

const ReceiptCreate = lazy(() => import('../receipts/ReceiptCreate'));
const Input = inputFor('WriteOffDebt');

function InvoiceWriteOff({ invoice }: { invoice: Invoice }) {
  const send = useCommand<Adjustment>(`tenancies/${invoice.tenancy_id}/write-off`);
  const { data: tenancy } = useGetOne<Tenancy>('tenancies', { id: invoice.tenancy_id });
  const { outstanding } = useLatest('invoices', invoice);
  const hasDeposit = invoice.lines.some((line) => line.kind === 'deposit');

  return (
    <FormDialog
      narrow
      title={`Write Off ${invoice.invoice_number}?`}
      submitLabel="Write Off"
      pendingLabel="Writing off..."
      failureMessage="Failed to write off invoice."
      initialValues={{ invoice_id: invoice.id, date: dayInSingapore() }}
      save={send}
      successMessage={(writeOff) => `${formatDollars(writeOff.amount)} written off`}
    >
      <Typography>
        The {formatDollars(outstanding)} outstanding leaves the arrears and counts as bad debt
        {hasDeposit && ', except for any unpaid deposit, which is cancelled'}. If the tenant pays
        after all, void the write-off.
      </Typography>
      {tenancy && <DepositHeldNotice tenancy={tenancy} />}
      <Input source="reason" autoFocus />
      <Input source="date" />
    </FormDialog>
  );
}

function effectOfVoiding({ kind, work_order, run_id, lines }: Invoice): string {
  const reversal =
    'The charge is reversed, and anything paid towards it goes to other invoices or becomes credit.';
  if (work_order)
    return `${reversal} You then bear the tenant's share of ${work_order.work_order_number}.`;
  if (kind === 'charge' && run_id) {
    return `${reversal} The next rent run bills its charges again: to waive them, credit it instead.`;
  }
  if (kind !== 'rent' && kind !== 'rent_difference') return reversal;

  const hasExtras = lines.some((line) => line.kind !== 'rent' && line.kind !== 'deposit');
  const again = hasExtras ? 'again, with its charges and discounts' : 'again';
  return `${reversal} The next rent run bills this month ${again}: to waive the rent, credit it instead.`;
}

function InvoiceActions({ invoice }: { invoice: Invoice }) {
  const creditDialog = (
    <CreditDialog
      path={`invoices/${invoice.id}`}
      reference={invoice.invoice_number}
      month={invoice.month}
      lineInput={<CreditLineInput invoice={invoice} />}
    >
      A credit note lowers what was charged. Anything paid beyond the new total becomes the tenant's
      credit.
    </CreditDialog>
  );
  const isOwed = invoice.outstanding > 0;
  // A deposit is changed on its tenancy, never by a credit note.
  const canCredit =
    !['void', 'credited'].includes(invoice.status) &&
    totalOf(
      invoice.lines.filter((line) => line.kind !== 'deposit'),
      'amount',
    ) > 0;

  return (
    <>
      {isOwed && (
        <ActionButton
          action="create"
          resource="receipts"
          dialog={<ReceiptCreate invoice={invoice} />}
        >
          Record Receipt
        </ActionButton>
      )}
      <PdfButton path={`invoices/${invoice.id}/pdf`} />
      {invoice.status !== 'void' && (
        <SendButton
          kind="invoice"
          ids={[invoice.id]}
          dialog={{ title: `Send ${invoice.invoice_number}` }}
        >
          Send
        </SendButton>
      )}
      {canCredit && (
        <ActionButton action="edit" startIcon={<Undo />} resource="invoices" dialog={creditDialog}>
          Credit
        </ActionButton>
      )}
      {isOwed && invoice.kind !== 'deposit' && (
        <ActionButton
          action="edit"
          startIcon={<MoneyOff />}
          resource="invoices"
          dialog={<InvoiceWriteOff invoice={invoice} />}
        >
          Write Off
        </ActionButton>
      )}
      <VoidButton resource="invoices" record={invoice} effect={effectOfVoiding} />
    </>
  );
}

const item = {
  display: 'flex',
  justifyContent: 'space-between',
  gap: 3,
  mb: 1.5,
  pb: 1.5,
  borderBottom: 1,
  borderColor: 'divider',
};

/** The invoice's lines with their calculations, followed by its totals. */
function LinesCard({ invoice }: { invoice: Invoice }) {
  return (
    <DetailCard title="Lines">
      <Box component="ul" sx={{ m: 0, p: 0 }}>
        {invoice.lines.map((line, index) => (
          <Box component="li" key={index} sx={item}>
            <div>
              <Box sx={{ fontWeight: 550 }}>{line.description}</Box>
              {line.working.map((step, place) => (
                <SecondaryText key={place}>{step}</SecondaryText>
              ))}
            </div>
            <Amount dollars={line.amount} />
          </Box>
        ))}
      </Box>
      <Box sx={{ maxWidth: { sm: 280 }, ml: 'auto' }}>
        <DebtTotals total={invoice.total} debt={invoice} clearedLabel="Settled" />
      </Box>
    </DetailCard>
  );
}

function InvoiceFacts({ invoice }: { invoice: Invoice }) {
  const { run_id, bill_id, work_order } = invoice;

  return (
    <FactsCard title="Invoice Details">
      <Field record={invoice} source="date" label="Invoice Date" />
      <Field record={invoice} source="due_date" />
      <Field record={invoice} source="kind" label="Type" />
      <Fact label="Counts In" value={formatMonth(invoice.month)} />
      {run_id && <LinkFact label="Source" page="rent-runs" id={run_id} value="Rent run" />}
      {bill_id && <LinkFact label="Source" page="bills" id={bill_id} value="Utilities bill" />}
      {work_order && (
        <LinkFact
          label="Work Order"
          page="maintenance"
          id={work_order.id}
          value={work_order.work_order_number}
        />
      )}
    </FactsCard>
  );
}

export default function InvoiceDetail({ record: invoice }: RecordProps<'invoices'>) {
  return (
    <DetailPage
      title={`Invoice to ${tenantNameOf(invoice)}`}
      subtitle={`${invoice.invoice_number} · ${placeOf(invoice)}`}
      badge={<MoneyBadge status={invoice.status} />}
      actions={<InvoiceActions invoice={invoice} />}
      aside={
        <>
          <InvoiceFacts invoice={invoice} />
          <AccountCard record={invoice} />
        </>
      }
    >
      <VoidNotice record={invoice} />
      <LinesCard invoice={invoice} />
      <CreditNotesCard notes={invoice.credit_notes} />
      <AppliedCard
        title="Settled By"
        rows={invoice.allocations}
        empty={
          invoice.total === 0
            ? 'Its discount covers it, so there is nothing to pay.'
            : 'Nothing has been paid towards this invoice.'
        }
      />
    </DetailPage>
  );
}
