import NoteAdd from '@mui/icons-material/NoteAddOutlined';
import { lazy } from 'react';
import { ActionButton } from '../../records/buttons/ActionButton';
import type { SubjectResource } from './subjects';

const MakeAgreementDialog = lazy(() => import('./MakeAgreementDialog'));

export default function MakeAgreementButton(props: {
  resource: SubjectResource;
  record: { id: string };
}) {
  return (
    <ActionButton
      action="create"
      resource="documents"
      variant="text"
      size="small"
      startIcon={<NoteAdd />}
      dialog={<MakeAgreementDialog resource={props.resource} id={props.record.id} />}
    >
      Make Agreement
    </ActionButton>
  );
}
