import { Typography } from '@mui/material';
import { dayInSingapore } from '../../../../../common/calendar';
import type { PaymentPromise } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { DeleteDialog } from '../../../records/detail/DeleteButton';
import { inputFor } from '../../../records/form/FieldInput';
import { CreateDialog, EditDialog } from '../../../records/form/RecordDialog';

const Input = inputFor('CreatePaymentPromise');

/** The account's promise with the latest day, which is the one that counts. */
export function useLatestPromise(tenancyId: string) {
  const { data, isPending } = useAllRecords(
    'payment-promises',
    { account_id: tenancyId },
    { sortBy: 'date', order: 'DESC' },
  );
  return { promise: data?.[0], isPending };
}

export function RemovePromiseButton({ promise }: { promise: PaymentPromise }) {
  const dialog = (
    <DeleteDialog
      staysOnPage
      resource="payment-promises"
      record={promise}
      title="Remove this promise to pay?"
      explanation="The account can get reminders again."
      successMessage="Promise to pay removed"
    />
  );
  return (
    <ActionButton action="delete" resource="payment-promises" size="small" dialog={dialog}>
      Remove Promise
    </ActionButton>
  );
}

interface PromiseDialogProps {
  tenancyId: string;
  name?: string;
}

/** Changes the promise that stands, or else notes a new one. A missed promise is kept as it was. */
export function PromiseDialog({ tenancyId, name = 'the tenant' }: PromiseDialogProps) {
  const { promise, isPending } = useLatestPromise(tenancyId);
  if (isPending) return null;

  const dialog = {
    narrow: true,
    resource: 'payment-promises',
    title: 'Promise to Pay',
    submitLabel: 'Save Promise',
    pendingLabel: 'Saving...',
    successMessage: 'Promise to pay saved',
    failureMessage: 'Failed to save the promise.',
  } as const;
  const inputs = (
    <>
      <Typography>No reminder is emailed to {name} until this day has passed.</Typography>
      <Input source="date" isPosted={false} />
    </>
  );

  if (!promise || promise.date < dayInSingapore()) {
    return (
      <CreateDialog {...dialog} initialValues={{ tenancy_id: tenancyId }}>
        {inputs}
      </CreateDialog>
    );
  }
  return (
    <EditDialog {...dialog} record={promise} initialValues={{ date: promise.date }}>
      {inputs}
      <div>
        <RemovePromiseButton promise={promise} />
      </div>
    </EditDialog>
  );
}
