import { Alert, Skeleton } from '@mui/material';
import { addDays, dayInSingapore, type Day } from '../../../../../common/calendar';
import { groupBy } from '../../../../../common/group-by';
import { MAX_BATCH_BILLS } from '../../../../../common/payment-batches';
import { counted, shortList } from '../../../../../common/terms';
import type { Bill } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';
import { PreviewPanel } from '../../../records/commands/PreviewPanel';
import { FieldInput, inputFor } from '../../../records/form/FieldInput';
import { CreateDialog } from '../../../records/form/RecordDialog';
import type { CreateProps } from '../../../records/registry/definitions';
import { useInputDay } from '../../../ui/form/suggestions';
import { Totals } from '../../../ui/Totals';
import { SecondaryText } from '../../../ui/TwoLines';
import { BankAccountInput } from '../shared/bank-accounts';
import { outstandingOn, UNPAID, whyNotBatchable } from '../shared/bill-text';

const Input = inputFor('CreatePaymentBatch');

const DAYS_AHEAD = 7;
const MAX_PAYEES_SHOWN = 8;

const payable = (bills: Bill[]) =>
  bills.filter((bill) => !whyNotBatchable(bill)).slice(0, MAX_BATCH_BILLS);

function transferLines(bills: Bill[]): [string, number][] {
  const transfers = [...groupBy(bills, (bill) => bill.payee_id).values()];
  const lines = transfers
    .slice(0, MAX_PAYEES_SHOWN)
    .map((own): [string, number] => [own[0]?.payee?.name ?? '', outstandingOn(own)]);
  const rest = transfers.slice(MAX_PAYEES_SHOWN);
  if (rest.length > 0) lines.push([counted(rest.length, 'more payee'), outstandingOn(rest.flat())]);

  const summary = `${counted(bills.length, 'bill')} in ${counted(transfers.length, 'transfer')}`;
  return [...lines, [summary, outstandingOn(bills)]];
}

function Plan({ bills }: { bills: Bill[] }) {
  const taken = payable(bills);
  const leftOut = groupBy(
    bills.filter((bill) => !taken.includes(bill)),
    (bill) => whyNotBatchable(bill) ?? `A batch holds ${MAX_BATCH_BILLS} bills`,
  );

  return (
    <PreviewPanel title="What this batch will pay">
      {taken.length > 0 ? (
        <Totals lines={transferLines(taken)} />
      ) : (
        <SecondaryText>There is no bill to pay.</SecondaryText>
      )}
      {leftOut.size > 0 && (
        <Alert severity="info" role="note">
          <strong>Left out</strong>
          {[...leftOut].map(([why, own]) => (
            <div key={why}>
              {why}: {shortList(own.map((bill) => bill.bill_number))}
            </div>
          ))}
        </Alert>
      )}
    </PreviewPanel>
  );
}

const dueBy = (bills: Bill[], day: Day | null) =>
  bills.filter((bill) => day !== null && bill.due_date <= day);

function DueBills({ unpaid, isPartial }: { unpaid?: Bill[]; isPartial: boolean }) {
  const day = useInputDay('due_by');
  if (!unpaid) return <Skeleton />;

  const due = dueBy(unpaid, day);
  return (
    <>
      <Plan bills={due} />
      {isPartial && due.length === unpaid.length && (
        <SecondaryText>
          More bills are due. Pay these first, and then make another batch.
        </SecondaryText>
      )}
    </>
  );
}

interface BatchCreateProps extends CreateProps<'payment-batches'> {
  /** Without them, the batch takes every bill that is due by a chosen day. */
  ticked?: Bill[];
}

export default function BatchCreate({ resource, ticked }: BatchCreateProps) {
  const today = dayInSingapore();
  const { data: unpaid, total = 0 } = useAllRecords('bills', UNPAID, {
    sortBy: 'due_date',
    enabled: !ticked,
  });

  return (
    <CreateDialog
      resource={resource}
      title={ticked ? 'Pay in a Batch' : 'Pay Due Bills'}
      submitLabel="Create Batch"
      narrow
      maxWidth="sm"
      opensRecord
      initialValues={{ date: today, due_by: addDays(today, DAYS_AHEAD) }}
      toBody={({ due_by, ...terms }) => {
        const bills = ticked ?? dueBy(unpaid ?? [], due_by);
        return { ...terms, bill_ids: payable(bills).map((bill) => bill.id) };
      }}
    >
      {!ticked && (
        <FieldInput
          source="due_by"
          field={{ label: 'Bills Due By', kind: 'day', required: true }}
        />
      )}
      <Input source="date" hint="Nothing is paid until an administrator has approved the batch" />
      <BankAccountInput label="Pay From" />
      {ticked ? (
        <Plan bills={ticked} />
      ) : (
        <DueBills unpaid={unpaid} isPartial={total > (unpaid?.length ?? 0)} />
      )}
    </CreateDialog>
  );
}
