import type { DocumentView } from '../../../api/generated/types';
import { DeleteDialog } from '../../../records/detail/DeleteButton';

export function DeletePhotoDialog({ photo }: { photo: DocumentView }) {
  return (
    <DeleteDialog
      resource="documents"
      record={photo}
      title="Delete Photo?"
      explanation={`This soft-deletes ${photo.document_title}.`}
      successMessage="Photo deleted"
      staysOnPage
    />
  );
}
