import type { SvgIconComponent } from '@mui/icons-material';
import Delete from '@mui/icons-material/DeleteOutlined';
import Edit from '@mui/icons-material/EditOutlined';
import Download from '@mui/icons-material/FileDownloadOutlined';
import History from '@mui/icons-material/HistoryOutlined';
import Visibility from '@mui/icons-material/VisibilityOutlined';
import { Box, IconButton } from '@mui/material';
import { lazy } from 'react';
import type { DocumentView } from '../../api/generated/types';
import { DeleteDialog } from '../../records/detail/DeleteButton';
import { editDialog } from '../../records/form/form-buttons';
import { mayAccess } from '../../records/registry/registry';
import { useOpenDialog } from '../../ui/dialogs/DialogHost';
import { canPreview } from '../../ui/files/files';
import { SignaturesButton } from '../signing/SignaturesButton';
import { download } from './download';

const DocumentPreview = lazy(() => import('./DocumentPreview'));

export function DocumentActions({ document }: { document: DocumentView }) {
  const openDialog = useOpenDialog();
  const preview = (firstTab: 'file' | 'history') =>
    openDialog(<DocumentPreview id={document.id} firstTab={firstTab} />);
  const deleteDialog = (
    <DeleteDialog
      resource="documents"
      record={document}
      explanation={`This soft-deletes ${document.document_title}, on every record that it is linked to.`}
      successMessage="Document deleted successfully!"
      failureMessage={() => 'Failed to delete document'}
      staysOnPage
    />
  );
  const mayEdit = mayAccess('documents', 'edit');
  const hasFile = document.processing_status !== 'rejected';

  const action = (label: string, Icon: SvgIconComponent, onClick: () => unknown) => (
    <IconButton size="small" title={label} aria-label={label} onClick={() => void onClick()}>
      <Icon fontSize="small" />
    </IconButton>
  );

  return (
    <Box
      role="group"
      aria-label={document.document_title}
      sx={{ display: 'inline-flex', gap: 0.25, my: -0.5, verticalAlign: 'middle' }}
    >
      <SignaturesButton document={document} isIcon />
      {hasFile && canPreview(document.file_type)
        ? action('Preview', Visibility, () => preview('file'))
        : action('History', History, () => preview('history'))}
      {hasFile && action('Download', Download, () => download(document))}
      {mayEdit &&
        hasFile &&
        action('Edit', Edit, () => openDialog(editDialog('documents', document)))}
      {mayEdit && action('Delete', Delete, () => openDialog(deleteDialog))}
    </Box>
  );
}
