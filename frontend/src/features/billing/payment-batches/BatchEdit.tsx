import { Alert } from '@mui/material';
import { inputFor } from '../../../records/form/FieldInput';
import { EditDialog } from '../../../records/form/RecordDialog';
import type { RecordProps } from '../../../records/registry/definitions';
import { BankAccountInput } from '../shared/bank-accounts';

const Input = inputFor('CreatePaymentBatch');

export default function BatchEdit(props: RecordProps<'payment-batches'>) {
  return (
    <EditDialog {...props} narrow initialValues={props.record}>
      <Input source="date" />
      <BankAccountInput label="Pay From" />
      {props.record.status === 'approved' && (
        <Alert severity="warning" role="note">
          A change needs approval again, and gives a new file. Check that the bank will not pay the
          earlier one.
        </Alert>
      )}
    </EditDialog>
  );
}
