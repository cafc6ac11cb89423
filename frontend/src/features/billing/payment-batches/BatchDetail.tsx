import Undo from '@mui/icons-material/UndoOutlined';
import { Skeleton } from '@mui/material';
import { formatDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import { counted } from '../../../../../common/terms';
import type { BatchReview, PaymentBatch } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { DetailPage } from '../../../records/detail/DetailPage';
import { viewFields } from '../../../records/fields/view-fields';
import { EditButton } from '../../../records/form/form-buttons';
import { LoadFailure } from '../../../records/LoadFailure';
import type { RecordProps } from '../../../records/registry/definitions';
import { Amount } from '../../../ui/Amount';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { joinNonEmpty } from '../../../ui/format';
import { BankAccountFact } from '../shared/bank-accounts';
import { MoneyBadge } from '../shared/MoneyBadge';
import { CancelDialog, MarkUnpaidDialog, pathOf } from './batch-dialogs';
import { NextStep } from './NextStep';
import { TransfersCard } from './TransfersCard';

const { Field } = viewFields('payment-batches');

function BatchActions({ resource, record: batch }: RecordProps<'payment-batches'>) {
  const actions = batch.available_actions;
  const button = { action: 'delete', resource, startIcon: <Undo /> } as const;

  return (
    <>
      {actions.includes('edit') && (
        <EditButton resource={resource} record={batch}>
          Edit Batch
        </EditButton>
      )}
      {actions.includes('mark-unpaid') && (
        <ActionButton {...button} dialog={<MarkUnpaidDialog batch={batch} />}>
          Undo Payments
        </ActionButton>
      )}
      {actions.includes('cancel') && (
        <ActionButton {...button} dialog={<CancelDialog batch={batch} />}>
          Cancel Batch
        </ActionButton>
      )}
    </>
  );
}

function BatchFacts({ batch }: { batch: PaymentBatch }) {
  const { approved_on, approver } = batch;

  return (
    <FactsCard title="Batch Details">
      <Fact label="Total" value={<Amount dollars={batch.total} strong />} />
      <Field record={batch} source="bill_count" />
      <Field record={batch} source="date" />
      {batch.paid_on && <Field record={batch} source="paid_on" />}
      <BankAccountFact id={batch.bank_account_id} />
      {approved_on && (
        <Fact
          label={batch.status === 'awaiting_approval' ? 'Earlier Approval' : 'Approved'}
          value={joinNonEmpty(' by ', formatDay(approved_on), approver)}
          wide
        />
      )}
      {batch.cancellation_reason && <Field record={batch} source="cancellation_reason" wide />}
    </FactsCard>
  );
}

export default function BatchDetail(props: RecordProps<'payment-batches'>) {
  const batch = props.record;
  const { data: review, error, refetch } = useJson<BatchReview>(pathOf(batch, 'review'));

  function content() {
    if (error) return <LoadFailure error={error} onRetry={() => void refetch()} />;
    // The two are fetched apart, and nobody may approve a total that belongs to other transfers.
    if (review?.version !== batch.version) return <Skeleton variant="rounded" height={240} />;
    return (
      <>
        <NextStep batch={batch} review={review} />
        <TransfersCard batch={batch} review={review} />
      </>
    );
  }

  return (
    <DetailPage
      title={`${formatDollars(batch.total)} to ${counted(batch.transfer_count, 'payee')}`}
      subtitle={`${batch.batch_number} · ${formatDay(batch.date)}`}
      badge={<MoneyBadge status={batch.status} />}
      actions={<BatchActions {...props} />}
      aside={<BatchFacts batch={batch} />}
    >
      {content()}
    </DetailPage>
  );
}
