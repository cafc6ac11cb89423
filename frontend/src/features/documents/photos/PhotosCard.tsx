import { Alert, Box, Button, CircularProgress, LinearProgress } from '@mui/material';
import type { ReactNode } from 'react';
import type { PhotoStage } from '../../../../../common/documents';
import type { DocumentView } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';
import { LoadFailure } from '../../../records/LoadFailure';
import { mayAccess } from '../../../records/registry/registry';
import { CardNote, DetailCard } from '../../../ui/cards/DetailCard';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { DeletePhotoDialog } from './DeletePhotoDialog';
import { type PhotoEntity, type PhotoUpload, useUploadPhotos, useUploadsTo } from './photo-uploads';
import { PhotoPicker } from './PhotoPicker';
import { PhotoTile } from './PhotoTile';
import { PhotoViewer } from './PhotoViewer';
import { useShownPhoto } from './shown-photo';
import { tile, tileGrid } from './tiles';

function UploadTile({ upload: { file, preview, progress, error } }: { upload: PhotoUpload }) {
  return (
    <Box component="li" sx={{ ...tile, ...(error && { borderColor: 'error.main' }) }}>
      <img src={preview} alt={file.name} style={{ opacity: 0.45 }} />
      {!error && (
        <LinearProgress
          aria-label={`Uploading ${file.name}`}
          variant="determinate"
          value={Math.round(progress * 100)}
          sx={{ width: 0.75, borderRadius: 1 }}
        />
      )}
    </Box>
  );
}

function Failure({ text, children }: { text: string; children: ReactNode }) {
  return (
    <Alert severity="error">
      {text}
      <Box sx={{ display: 'flex', gap: 1, mt: 1, '&:empty': { display: 'none' } }}>{children}</Box>
    </Alert>
  );
}

interface PhotosCardProps {
  title: string;
  entity: PhotoEntity;
  /** Shows and adds only photos of this stage. One that has no stage shows under `before`. */
  stage?: PhotoStage;
  canAdd: boolean;
  hidesIfEmpty?: boolean;
  action?: ReactNode;
  /** Shows beneath each photo that is ready. */
  underPhoto?: (photo: DocumentView) => ReactNode;
}

/** One record's photos, oldest first. */
export function PhotosCard(props: PhotosCardProps) {
  const { title, entity, stage, canAdd, hidesIfEmpty, action, underPhoto } = props;
  const filter = { document_type: 'Photo', entity_id: entity.id };
  const { data, error, refetch } = useAllRecords('documents', filter, { sortBy: 'document_id' });
  const uploadPhotos = useUploadPhotos();
  const { uploads, retry, discard } = useUploadsTo(entity, stage);
  const openDialog = useOpenDialog();

  const photos = (data ?? []).filter(
    (photo) => !stage || stage === (photo.photo_stage ?? 'before'),
  );
  const having = (status: string) => photos.filter((photo) => photo.processing_status === status);
  const unlisted = uploads.filter(({ documentId }) => !photos.some(({ id }) => id === documentId));
  const [shownId, show] = useShownPhoto();
  const hasTiles = photos.length - having('rejected').length + unlisted.length > 0;
  const quiet = { variant: 'outlined', size: 'small', color: 'inherit' } as const;
  if (hidesIfEmpty && !hasTiles && !error) return null;

  return (
    <DetailCard title={title} action={action}>
      <Box sx={{ display: 'grid', gap: 1.5 }}>
        {!data && error && <LoadFailure error={error} onRetry={refetch} />}
        {!hasTiles && !error && (
          <CardNote>{data ? 'No photos yet.' : 'Loading photos...'}</CardNote>
        )}
        {hasTiles && (
          <Box component="ul" sx={tileGrid(112)}>
            {having('ready').map((photo) => (
              <li key={photo.id}>
                <PhotoTile photo={photo} onOpen={() => show(photo.id)} />
                {underPhoto?.(photo)}
              </li>
            ))}
            {having('pending').map(({ id, document_title }) => (
              <Box component="li" key={id} sx={tile}>
                <CircularProgress aria-label={`Processing ${document_title}`} size={24} />
              </Box>
            ))}
            {unlisted.map((upload) => (
              <UploadTile key={upload.key} upload={upload} />
            ))}
          </Box>
        )}
        {having('rejected').map((photo) => (
          <Failure
            key={photo.id}
            text={`${photo.document_title} was rejected. ${photo.rejection_reason}`}
          >
            {canAdd && mayAccess('documents', 'delete') && (
              <Button {...quiet} onClick={() => openDialog(<DeletePhotoDialog photo={photo} />)}>
                Remove
              </Button>
            )}
          </Failure>
        ))}
        {unlisted
          .filter((upload) => upload.error)
          .map((upload) => (
            <Failure
              key={upload.key}
              text={`${upload.file.name} was not uploaded. ${upload.error}`}
            >
              {!upload.isRefused && (
                <Button {...quiet} onClick={() => retry(upload)}>
                  Try Again
                </Button>
              )}
              <Button {...quiet} onClick={() => discard(upload.key)}>
                Remove
              </Button>
            </Failure>
          ))}
        {canAdd && <PhotoPicker onPhoto={(photo) => void uploadPhotos([photo], entity, stage)} />}
      </Box>
      <PhotoViewer photos={having('ready')} shownId={shownId} onShow={show} />
    </DetailCard>
  );
}
