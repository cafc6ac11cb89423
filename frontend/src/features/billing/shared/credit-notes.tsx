import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { formatDay } from '../../../../../common/calendar';
import type { CreditNote } from '../../../api/generated/types';
import { ClosedMonthNote } from '../../../records/closed-months';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { Amount, amountColumn } from '../../../ui/Amount';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { TENANT_READS_THIS } from '../../../ui/money';
import { DataTable } from '../../../ui/table/DataTable';
import type { TableLayout } from '../../../ui/table/table';

const Input = inputFor('CreditInvoice');

interface CreditProps {
  /** The API path of the invoice or the bill: 'invoices/ID'. */
  path: string;
  /** The number of the invoice or the bill: 'INV-000001'. */
  reference: string;
  /** The month in which the invoice or the bill counts. */
  month: string;
  amountHint?: string;
  /** Comes before the amount. */
  lineInput?: ReactNode;
  /** What the credit note will do. */
  children: ReactNode;
}

export function CreditDialog(props: CreditProps) {
  const { path, reference, month, amountHint, lineInput, children } = props;
  const send = useCommand(`${path}/credit`);

  return (
    <FormDialog
      narrow
      title={`Credit ${reference}`}
      submitLabel="Add Credit Note"
      pendingLabel="Adding..."
      failureMessage={`Failed to credit ${reference}.`}
      initialValues={{}}
      save={send}
      successMessage={`${reference} credited`}
    >
      <Typography>{children}</Typography>
      <ClosedMonthNote month={month} />
      {lineInput}
      <Input source="amount" hint={amountHint} />
      <Input source="reason" hint={path.startsWith('invoices/') ? TENANT_READS_THIS : undefined} />
    </FormDialog>
  );
}

const TABLE: TableLayout<CreditNote> = {
  columns: [
    { label: 'Reason', render: (note) => note.reason },
    { label: 'Date', nowrap: true, render: (note) => formatDay(note.date) },
    amountColumn('Amount', (note) => note.amount),
  ],
  summary: (note) => ({
    title: note.reason,
    details: [formatDay(note.date)],
    aside: <Amount dollars={note.amount} strong />,
  }),
};

/** The credit notes of an invoice or a bill, if it has any. */
export function CreditNotesCard({ notes }: { notes: CreditNote[] }) {
  // A note of zero only moves amounts between the lines, as when a discount cancels out a credit.
  const rows = notes.filter(({ amount }) => amount !== 0);
  if (rows.length === 0) return null;

  return (
    <DetailCard title="Credit Notes" flush>
      <DataTable label="Credit Notes" table={TABLE} rows={rows} />
    </DetailCard>
  );
}
