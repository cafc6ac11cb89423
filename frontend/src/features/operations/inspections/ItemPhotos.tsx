import BrokenImage from '@mui/icons-material/BrokenImageOutlined';
import CloudUpload from '@mui/icons-material/CloudUploadOutlined';
import { Box, ButtonBase, CircularProgress } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { InspectionItem } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';
import { PhotoViewer } from '../../documents/photos/PhotoViewer';
import { useShownPhoto } from '../../documents/photos/shown-photo';
import { Thumbnail } from '../../documents/photos/Thumbnail';
import { tile, tileGrid } from '../../documents/photos/tiles';
import { readPhoto } from './device-storage';
import type { Unsent } from './unsent';

const mark = { zIndex: 1, p: 0.5, borderRadius: 99, bgcolor: 'rgb(0 0 0 / 70%)', color: 'white' };

export function UnsentPhoto({ change: { key, sentAt } }: { change: Unsent }) {
  const { data: preview } = useQuery({
    queryKey: ['unsent-photo', key],
    queryFn: async () => (await readPhoto(key))?.preview ?? null,
    staleTime: 'static',
  });

  return (
    <Box component="span" sx={tile}>
      {preview && <img src={preview} alt="" />}
      {!sentAt && <CloudUpload titleAccess="Photo not yet saved" fontSize="large" sx={mark} />}
    </Box>
  );
}

function Viewer({ itemId }: { itemId: string }) {
  const [shownId, show] = useShownPhoto();
  const filter = { entity_id: itemId, document_type: 'Photo', processing_status: 'ready' };
  const { data = [] } = useAllRecords('documents', filter, { sortBy: 'document_id' });
  return <PhotoViewer photos={data} shownId={shownId} onShow={show} />;
}

interface ItemPhotosProps {
  /** The item that the photos are on. */
  itemId?: string | null;
  /** Ends the name of each photo's button. */
  of: string;
  photos: InspectionItem['photos'];
  unsent?: Unsent[];
}

export function ItemPhotos({ itemId, of, photos, unsent = [] }: ItemPhotosProps) {
  const [shownId, show] = useShownPhoto();
  if (photos.length + unsent.length === 0) return null;

  return (
    <Box component="ul" sx={tileGrid(88)}>
      {photos.map(({ id, processing_status }, index) => (
        <Box component="li" key={id} sx={processing_status === 'ready' ? undefined : tile}>
          {processing_status === 'pending' && (
            <CircularProgress aria-label="Processing the photo" size={24} />
          )}
          {processing_status === 'rejected' && (
            <BrokenImage color="error" titleAccess="The photo was rejected. Take it again" />
          )}
          {processing_status === 'ready' && (
            <ButtonBase
              aria-label={`View photo ${index + 1} of ${of}`}
              onClick={() => show(id)}
              sx={{ display: 'block', width: 1, borderRadius: 1 }}
            >
              <Thumbnail id={id} isEager />
            </ButtonBase>
          )}
          {itemId && id === shownId && <Viewer itemId={itemId} />}
        </Box>
      ))}
      {unsent.map((change) => (
        <li key={change.key}>
          <UnsentPhoto change={change} />
        </li>
      ))}
    </Box>
  );
}
