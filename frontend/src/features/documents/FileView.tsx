import Block from '@mui/icons-material/BlockOutlined';
import { Box, CircularProgress } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { isImage } from '../../../../common/files';
import type { DocumentView } from '../../api/generated/types';
import { LoadFailure } from '../../records/LoadFailure';
import { EmptyState } from '../../ui/EmptyState';
import { canPreview, iconFor } from '../../ui/files/files';
import { hasSignedCopy, linkTo } from './download';

/** The part of a dialog in which a file is shown. */
export const fileStage = {
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'center',
  flex: 1,
  minHeight: 0,
  borderBlock: '1px solid var(--line)',
  bgcolor: 'var(--canvas)',
};

function LinkedFile({ document }: { document: DocumentView }) {
  const { id, document_title, file_type } = document;
  // Refetching the link would reload the file, and lose the reader's position.
  const { data, error, refetch } = useQuery({
    queryKey: ['preview', id, hasSignedCopy(document)],
    queryFn: () => linkTo(id, hasSignedCopy(document)),
    staleTime: 'static',
    gcTime: 0,
  });

  if (error)
    return <LoadFailure title="Failed to load the file." error={error} onRetry={refetch} />;
  if (!data) return <CircularProgress aria-label="Loading" size={28} />;

  return isImage(file_type) ? (
    <Box
      component="img"
      src={data.preview_url}
      alt={document_title}
      sx={{ maxWidth: 1, maxHeight: 1, objectFit: 'contain' }}
    />
  ) : (
    <Box
      component="iframe"
      src={`${data.preview_url}#navpanes=0&view=FitH`}
      title={document_title}
      sx={{ alignSelf: 'stretch', flex: 1, minWidth: 0, border: 0 }}
    />
  );
}

/** The file itself, or why it cannot be shown. */
export function FileView({ document }: { document: DocumentView }) {
  const { file_name, file_type, rejection_reason } = document;

  if (rejection_reason) {
    const hint = `${rejection_reason}. Delete this document, and upload the file again.`;
    return <EmptyState icon={Block} title="This file was rejected." hint={hint} />;
  }
  if (canPreview(file_type)) {
    return <LinkedFile document={document} />;
  }
  return (
    <EmptyState
      icon={iconFor(file_name)}
      title={`This browser cannot show ${file_type.toUpperCase()} files.`}
      hint="Download the file to open it."
    />
  );
}
