import Close from '@mui/icons-material/Close';
import { Box, IconButton } from '@mui/material';
import type { Dispatch, SetStateAction } from 'react';
import { PhotoPicker } from './PhotoPicker';
import type { ChosenPhoto } from './prepare-photo';
import { tile, tileGrid } from './tiles';

const corner = {
  position: 'absolute',
  top: 4,
  right: 4,
  '&, &:hover': { bgcolor: 'rgb(0 0 0 / 65%)', color: 'white' },
};

interface PhotoInputProps {
  label?: string;
  photos: ChosenPhoto[];
  /** The setter of a `useState`. */
  onChange: Dispatch<SetStateAction<ChosenPhoto[]>>;
}

/** Photos for a record that is not saved yet. Give them to `useUploadPhotos` once it is. */
export function PhotoInput({ label = 'Photos', photos, onChange }: PhotoInputProps) {
  return (
    <Box role="group" aria-label={label} sx={{ display: 'grid', gap: 1.5 }}>
      {photos.length > 0 && (
        <Box component="ul" sx={tileGrid(96)}>
          {photos.map(({ key, file, preview }) => (
            <Box component="li" key={key} sx={tile}>
              <img src={preview} alt={file.name} />
              <IconButton
                aria-label={`Remove ${file.name}`}
                size="small"
                sx={corner}
                onClick={() => onChange((all) => all.filter((one) => one.key !== key))}
              >
                <Close fontSize="small" />
              </IconButton>
            </Box>
          ))}
        </Box>
      )}
      <PhotoPicker onPhoto={(photo) => onChange((all) => [...all, photo])} />
    </Box>
  );
}
