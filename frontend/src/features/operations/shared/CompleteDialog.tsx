import { Alert, Typography } from '@mui/material';
import { useState } from 'react';
import type { WorkOrder } from '../../../api/generated/types';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { mayAccess } from '../../../records/registry/registry';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { formatList } from '../../../ui/format';
import { useUploadPhotos } from '../../documents/photos/photo-uploads';
import { PhotoInput } from '../../documents/photos/PhotoInput';
import type { ChosenPhoto } from '../../documents/photos/prepare-photo';
import { placeOf } from './place';
import ResolveDialog from './ResolveDialog';
import { WithRecord } from './WithRecord';

const Input = inputFor('CompleteWorkOrder');

function CompleteForm({ order }: { order: WorkOrder }) {
  const { id, work_order_number: number, checklist } = order;
  const send = useCommand<WorkOrder>(`maintenance/${id}/complete`);
  const openDialog = useOpenDialog();
  const [photos, setPhotos] = useState<ChosenPhoto[]>([]);
  const uploadPhotos = useUploadPhotos();
  const unticked = checklist?.flatMap(({ title, done }) => (done ? [] : `“${title}”`)) ?? [];

  function offerToResolve(completed: WorkOrder) {
    const { ticket } = completed;
    if (!ticket || !mayAccess('tickets', 'edit')) return;
    if (ticket.status === 'resolved' || ticket.open_work_orders > 0) return;
    openDialog(<ResolveDialog id={ticket.id} after={completed} />);
  }

  return (
    <FormDialog
      narrow
      title={`Complete ${number}?`}
      submitLabel="Complete"
      successMessage={`${number} completed`}
      failureMessage={`Failed to complete ${number}.`}
      initialValues={{}}
      save={send}
      hasPendingFiles={photos.length > 0}
      onSaved={(completed) => {
        void uploadPhotos(photos, { type: 'work-order', id }, 'after');
        offerToResolve(completed);
      }}
    >
      <Typography sx={{ overflowWrap: 'anywhere' }}>
        <strong>{order.title}</strong>, at {placeOf(order)}.
      </Typography>
      {unticked.length > 0 && <Alert severity="warning">Not ticked: {formatList(unticked)}.</Alert>}
      <Input source="completion_notes" />
      <PhotoInput label="Photos after" photos={photos} onChange={setPhotos} />
      <Input source="completed_on" hint="Today, unless you give an earlier day" />
    </FormDialog>
  );
}

export default function CompleteDialog({ id }: { id: string }) {
  return (
    <WithRecord resource="maintenance" id={id}>
      {(order) => <CompleteForm order={order} />}
    </WithRecord>
  );
}
