import type { FieldValues } from 'react-hook-form';
import { useNavigate } from 'react-router';
import type { Contact } from '../../../api/generated/types';
import { CreateDialog, EditDialog, type DialogOptions } from '../../../records/form/RecordDialog';
import { failureToast, pathToContact, type ContactKind } from './kind';
import { DEFAULT_PHONE_CODE } from './people';

export const blankContact = () => ({
  personal_phone_code: DEFAULT_PHONE_CODE,
  alternate_contacts: [],
});

/** The flat `alternate_*` fields only repeat the first of `alternate_contacts`, so they stay out. */
export function contactToForm<Row extends Contact>(contact: Row) {
  const {
    alternate_email,
    alternate_phone_code,
    alternate_phone,
    alternate_relationship,
    ...fields
  } = contact;
  return fields;
}

interface ContactDialogProps<Values> extends Omit<DialogOptions<object, Values>, 'save'> {
  kind: ContactKind;
}

export function NewContactDialog<Values extends FieldValues>({
  kind,
  ...dialog
}: ContactDialogProps<Values>) {
  const navigate = useNavigate();
  return (
    <CreateDialog
      {...dialog}
      resource={kind.resource}
      failureMessage={failureToast(kind, 'create')}
      onSaved={(contact) => void navigate(pathToContact(kind, contact))}
    />
  );
}

export function EditContactDialog<Values extends FieldValues>({
  kind,
  ...dialog
}: ContactDialogProps<Values> & { record: Contact }) {
  return (
    <EditDialog
      {...dialog}
      resource={kind.resource}
      failureMessage={failureToast(kind, 'update')}
    />
  );
}
