import AddPhotoAlternate from '@mui/icons-material/AddPhotoAlternateOutlined';
import PhotoCamera from '@mui/icons-material/PhotoCameraOutlined';
import { Alert, Box, Button, CircularProgress } from '@mui/material';
import { type ChangeEvent, useEffect, useRef, useState } from 'react';
import { messageOf } from '../../../api/request';
import { type ChosenPhoto, preparePhoto } from './prepare-photo';

/** An iPhone converts its HEIC photos to JPEG for an input that accepts only these. */
const ACCEPTED = 'image/jpeg,image/png';

const buttons = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 1,
  '& button': { flex: { xs: 1, sm: 'none' }, whiteSpace: 'nowrap' },
};

/** A browser on a computer ignores `capture`, so there the button would only repeat Add Photos. */
const onTouchScreensOnly = { '@media (min-width: 600px) and (pointer: fine)': { display: 'none' } };

interface PhotoPickerProps {
  /** Called for each usable photo in turn. */
  onPhoto: (photo: ChosenPhoto) => void;
}

/** Take Photo and Add Photos, with the reason for each file that is no usable photo. */
export function PhotoPicker({ onPhoto }: PhotoPickerProps) {
  const camera = useRef<HTMLInputElement>(null);
  const library = useRef<HTMLInputElement>(null);
  const [isReading, setReading] = useState(false);
  const [errors, setErrors] = useState<string[]>([]);

  // A form that was sent now would be saved without the photo, so it is sent once that is read.
  useEffect(() => {
    const form = library.current?.form;
    if (!form || !isReading) return;

    let isHeld = false;
    const hold = (event: Event) => {
      event.preventDefault();
      event.stopPropagation();
      isHeld = true;
    };
    form.addEventListener('submit', hold);
    return () => {
      form.removeEventListener('submit', hold);
      if (isHeld) setTimeout(() => form.requestSubmit());
    };
  }, [isReading]);

  async function read({ target }: ChangeEvent<HTMLInputElement>) {
    const files = [...(target.files ?? [])];
    // Otherwise choosing the same file again would raise no event.
    target.value = '';
    setErrors([]);
    setReading(true);

    for (const file of files) {
      try {
        onPhoto(await preparePhoto(file));
      } catch (error) {
        setErrors((all) => [...all, `${file.name}: ${messageOf(error)}`]);
      }
    }
    setReading(false);
  }

  const input = {
    type: 'file',
    accept: ACCEPTED,
    hidden: true,
    onChange: (event: ChangeEvent<HTMLInputElement>) => void read(event),
  };
  const button = { variant: 'outlined', color: 'inherit', disabled: isReading } as const;

  return (
    <Box sx={{ display: 'grid', gap: 1 }}>
      <input {...input} ref={camera} capture="environment" aria-label="Take Photo" />
      <input {...input} ref={library} multiple aria-label="Add Photos" />
      <Box sx={buttons}>
        <Button
          {...button}
          startIcon={<PhotoCamera />}
          sx={onTouchScreensOnly}
          onClick={() => camera.current?.click()}
        >
          Take Photo
        </Button>
        <Button
          {...button}
          startIcon={<AddPhotoAlternate />}
          onClick={() => library.current?.click()}
        >
          Add Photos
        </Button>
        {isReading && <CircularProgress aria-label="Reading photos" size={20} />}
      </Box>
      {errors.length > 0 && (
        <Alert severity="error" onClose={() => setErrors([])} sx={{ overflowWrap: 'anywhere' }}>
          {errors.map((error, index) => (
            <div key={index}>{error}</div>
          ))}
        </Alert>
      )}
    </Box>
  );
}
