import CloudUpload from '@mui/icons-material/CloudUploadOutlined';
import { Box, Button, type ButtonProps, Typography } from '@mui/material';
import { type ComponentProps, type DragEvent, useState } from 'react';
import { listTypes } from '../../../../common/files';
import { SecondaryText } from '../TwoLines';

interface FileInputProps extends Pick<
  ComponentProps<'input'>,
  'name' | 'multiple' | 'disabled' | 'ref'
> {
  label: string;
  /** Extensions, without their dots. */
  types: readonly string[];
  onFiles: (files: File[]) => void;
}

/** An invisible native file input that covers its parent. */
function FileInput({ label, types, onFiles, ...input }: FileInputProps) {
  return (
    <Box
      {...input}
      component="input"
      type="file"
      title=""
      aria-label={label}
      accept={types.map((type) => `.${type}`).join(',')}
      onChange={({ target }) => {
        onFiles([...(target.files ?? [])]);
        // Otherwise choosing the same file again would raise no event.
        target.value = '';
      }}
      sx={{ position: 'absolute', inset: 0, width: 1, opacity: 0, fontSize: 0, cursor: 'pointer' }}
    />
  );
}

const focusRingWithin = {
  '&:has(:focus-visible)': { outline: '2px solid var(--brand)', outlineOffset: 2 },
};

const highlighted = { borderColor: 'primary.main', bgcolor: 'var(--brandSoft)' };

const zone = {
  position: 'relative',
  display: 'grid',
  justifyItems: 'center',
  gap: 0.25,
  px: 2,
  py: 3,
  border: '1px dashed var(--control)',
  borderRadius: 1,
  bgcolor: 'var(--sunken)',
  textAlign: 'center',
  '&:hover': highlighted,
  ...focusRingWithin,
};

export function DropZone({ hint, ...props }: FileInputProps & { hint?: string }) {
  const { multiple, types, onFiles } = props;
  const [isOver, setOver] = useState(false);

  function hover(event: DragEvent) {
    event.preventDefault();
    setOver(true);
  }

  function drop(event: DragEvent) {
    event.preventDefault();
    setOver(false);
    if (!props.disabled) onFiles([...event.dataTransfer.files]);
  }

  return (
    <Box
      sx={[zone, isOver && highlighted]}
      onDragOver={hover}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
    >
      <CloudUpload color="primary" sx={{ mb: 0.5, fontSize: 28 }} />
      <Typography sx={{ fontWeight: 550 }}>
        Drop {multiple ? 'files' : 'a file'} here, or{' '}
        <Box component="span" sx={{ color: 'primary.main' }}>
          browse
        </Box>
      </Typography>
      <SecondaryText>
        {hint ?? `${listTypes(types)}, up to 10 MB${multiple ? ' each' : ''}`}
      </SecondaryText>
      <FileInput {...props} />
    </Box>
  );
}

/** Chooses another file in place of the one that is shown. */
export function ReplaceFileButton({ size, ...input }: FileInputProps & Pick<ButtonProps, 'size'>) {
  const { disabled } = input;
  return (
    <Button
      component="span"
      role={undefined}
      tabIndex={-1}
      {...{ size, disabled }}
      sx={focusRingWithin}
    >
      Replace
      <FileInput {...input} />
    </Button>
  );
}
