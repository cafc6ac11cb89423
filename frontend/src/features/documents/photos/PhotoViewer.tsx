import type { SvgIconComponent } from '@mui/icons-material';
import ChevronLeft from '@mui/icons-material/ChevronLeft';
import ChevronRight from '@mui/icons-material/ChevronRight';
import Close from '@mui/icons-material/Close';
import Delete from '@mui/icons-material/DeleteOutlined';
import Download from '@mui/icons-material/FileDownloadOutlined';
import { Box, Dialog, IconButton, Typography } from '@mui/material';
import { type KeyboardEvent, type TouchEvent, useId, useRef } from 'react';
import { dayInSingapore, formatDay } from '../../../../../common/calendar';
import { capitalise } from '../../../../../common/terms';
import type { DocumentView } from '../../../api/generated/types';
import { hasPermission, mayAccess } from '../../../records/registry/registry';
import { DialogHost, useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { joinNonEmpty } from '../../../ui/format';
import { download } from '../download';
import { fileStage, FileView } from '../FileView';
import { LinkedRecords } from '../LinkedRecords';
import { DeletePhotoDialog } from './DeletePhotoDialog';

const MIN_SWIPE_PX = 50;
const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

const bar = { display: 'flex', alignItems: 'center', gap: 0.5, px: { xs: 2, sm: 3 }, py: 1 };

interface ActionProps {
  label: string;
  icon: SvgIconComponent;
  onClick: () => unknown;
}

function Action({ label, icon: Icon, onClick }: ActionProps) {
  return (
    <IconButton title={label} aria-label={label} onClick={() => void onClick()}>
      <Icon />
    </IconButton>
  );
}

function DeleteAction({ photo }: { photo: DocumentView }) {
  const openDialog = useOpenDialog();
  // The arrow keys must not change the photo behind the question.
  const dialog = (
    <div role="presentation" onKeyDown={(event) => event.stopPropagation()}>
      <DeletePhotoDialog photo={photo} />
    </div>
  );
  return <Action label="Delete" icon={Delete} onClick={() => openDialog(dialog)} />;
}

/** Touch handlers that report a sideways swipe. Pinching, and moving a zoomed photo, are not swipes. */
function useSwipe(onSwipe: (step: number) => void) {
  const start = useRef<{ clientX: number; clientY: number }>(undefined);

  return {
    onTouchStart({ touches }: TouchEvent) {
      const isZoomed = (visualViewport?.scale ?? 1) > 1.01;
      start.current = touches.length === 1 && !isZoomed ? touches[0] : undefined;
    },
    onTouchEnd({ changedTouches }: TouchEvent) {
      const [from, to] = [start.current, changedTouches[0]];
      if (!from || !to) return;

      const across = from.clientX - to.clientX;
      const down = from.clientY - to.clientY;
      if (Math.abs(across) > Math.max(MIN_SWIPE_PX, Math.abs(down))) onSwipe(Math.sign(across));
    },
  };
}

interface PhotoViewerProps {
  photos: DocumentView[];
  /** The viewer is closed unless this is one of the photos. */
  shownId?: string;
  onShow: (id?: string) => void;
}

/** One photo over the whole screen. The arrow keys and swipes go round the others. */
export function PhotoViewer({ photos, shownId, onShow }: PhotoViewerProps) {
  const titleId = useId();
  const index = photos.findIndex(({ id }) => id === shownId);
  const step = (by: number) => onShow(photos.at((index + by) % photos.length)?.id);
  const swipe = useSwipe(step);
  const photo = photos[index];
  if (!photo) return null;

  const { id, document_title, photo_stage, links, system_created_at } = photo;
  const day = formatDay(dayInSingapore(new Date(system_created_at)));

  function stepByKey({ key, altKey, metaKey }: KeyboardEvent) {
    const by = STEPS[key];
    if (by && !altKey && !metaKey) step(by);
  }

  return (
    <Dialog
      open
      fullScreen
      aria-labelledby={titleId}
      onClose={() => onShow()}
      onKeyDown={stepByKey}
      slotProps={{ paper: { sx: { border: 0, borderRadius: 0 } } }}
    >
      <Box sx={{ ...bar, pr: { xs: 1, sm: 2 } }}>
        <Typography id={titleId} variant="h2" noWrap sx={{ flex: 1 }}>
          {document_title}
        </Typography>
        <Action label="Download" icon={Download} onClick={() => download(photo)} />
        {mayAccess('documents', 'delete') && (
          <DialogHost>
            <DeleteAction photo={photo} />
          </DialogHost>
        )}
        <Action label="Close" icon={Close} onClick={() => onShow()} />
      </Box>
      <Box sx={fileStage} {...swipe}>
        <FileView key={id} document={photo} />
      </Box>
      <Box sx={{ ...bar, pr: { xs: 1, sm: 2 }, minHeight: 56 }}>
        <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
          {hasPermission('read') && links.length > 0 && (
            <Typography sx={{ '& a': { textDecoration: 'underline' } }}>
              <LinkedRecords links={links} />
            </Typography>
          )}
          <Typography variant="body2" color="textSecondary">
            {joinNonEmpty(' · ', photo_stage && capitalise(photo_stage), day)}
          </Typography>
        </Box>
        {photos.length > 1 && (
          <>
            <Action label="Previous" icon={ChevronLeft} onClick={() => step(-1)} />
            <Typography role="status" variant="body2" color="textSecondary" noWrap>
              {index + 1} of {photos.length}
            </Typography>
            <Action label="Next" icon={ChevronRight} onClick={() => step(1)} />
          </>
        )}
      </Box>
    </Dialog>
  );
}
