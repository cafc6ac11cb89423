import type { RecordOf } from '../../../api/metadata';
import { useJson } from '../../../api/reads';
import { messageOf } from '../../../api/request';
import { EditDialog } from '../../../records/form/RecordDialog';
import { ConfirmDialog } from '../../../ui/dialogs/ConfirmDialog';
import { useCloseDialog } from '../../../ui/dialogs/DialogHost';
import { BankingInputs } from '../../people/contacts/inputs/contact-sections';
import type { ContactResource } from '../../people/contacts/kind';

/** Corrects a payee's bank details without leaving the batch. */
export function BankDetailsDialog({ resource, id }: { resource: ContactResource; id: string }) {
  const closeDialog = useCloseDialog();
  const {
    data: payee,
    error,
    isFetchedAfterMount,
    refetch,
  } = useJson<RecordOf<ContactResource>>(`${resource}/${id}`);

  // The form reads its values once, so it must not start from cached ones.
  if (!isFetchedAfterMount) return null;
  if (!payee) {
    return (
      <ConfirmDialog
        title="Bank Details"
        confirmLabel="Try Again"
        color="primary"
        onConfirm={() => void refetch()}
        onCancel={closeDialog}
      >
        {messageOf(error)}
      </ConfirmDialog>
    );
  }

  const { banking_bank_name, banking_account_number, banking_account_name, banking_bic } = payee;
  return (
    <EditDialog
      narrow
      resource={resource}
      record={payee}
      title={`Bank Details of ${payee.name}`}
      initialValues={{
        banking_bank_name,
        banking_account_number,
        banking_account_name,
        banking_bic,
      }}
    >
      <BankingInputs autoFocus />
    </EditDialog>
  );
}
