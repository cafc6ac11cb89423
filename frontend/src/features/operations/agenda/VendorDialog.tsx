import { putJson } from '../../../api/data-provider';
import type { OpenWork } from '../../../api/generated/types';
import { ApiError } from '../../../api/request';
import { FormDialog } from '../../../records/form/FormDialog';
import { VendorInput } from '../shared/inputs';

const MISSING = 'Choose a vendor';

/** Hands a work order to a vendor, in place of any colleague who has it. */
export default function VendorDialog({ order }: { order: OpenWork }) {
  function save({ vendor_id }: { vendor_id?: string | null }) {
    if (!vendor_id) throw new ApiError(MISSING, 400, { vendor_id: MISSING });
    return putJson<object>(`maintenance/${order.id}`, { vendor_id, assignee_id: null });
  }

  return (
    <FormDialog
      narrow
      title={`Assign ${order.display_id} to a Vendor`}
      submitLabel="Assign"
      successMessage={`“${order.title}” assigned`}
      failureMessage={`Failed to assign ${order.display_id}.`}
      initialValues={{}}
      save={save}
    >
      <VendorInput />
    </FormDialog>
  );
}
