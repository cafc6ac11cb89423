import { ButtonBase, Typography } from '@mui/material';
import type { DocumentView } from '../../../api/generated/types';
import { Thumbnail } from './Thumbnail';

const button = {
  display: 'block',
  width: 1,
  borderRadius: 1,
  textAlign: 'left',
  '&:hover img': { opacity: 0.85 },
};

interface PhotoTileProps {
  photo: DocumentView;
  onOpen: () => void;
  /** Names the record that the photo is on, beneath it. */
  showsRecord?: boolean;
}

/** A thumbnail that opens its photo. */
export function PhotoTile({ photo, onOpen, showsRecord }: PhotoTileProps) {
  const [link] = showsRecord ? photo.links : [];
  const caption = link && [link.label, link.context].filter(Boolean).join(' · ');

  return (
    <ButtonBase
      aria-label={`View ${photo.document_title}${caption ? `, ${caption}` : ''}`}
      onClick={onOpen}
      sx={button}
    >
      <Thumbnail id={photo.id} />
      {caption && (
        <Typography
          component="span"
          variant="body2"
          color="textSecondary"
          noWrap
          title={caption}
          sx={{ display: 'block', my: 0.5 }}
        >
          {caption}
        </Typography>
      )}
    </ButtonBase>
  );
}
