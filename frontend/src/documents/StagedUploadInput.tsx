import { Button, FormHelperText } from '@mui/material';
import { useSyncExternalStore } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { FILE_TYPES, LEASE_FILE_TYPES } from '../../../common/files';
import type { StagedUpload } from '../api/records';
import { messageOf } from '../api/request';
import { sendFile } from '../api/send-file';
import { createListeners } from '../listeners';
import { Wide } from '../shared/form/FormSection';
import { ChosenFile, type Transfer } from './ChosenFile';
import { DropZone, FileInput, showsFocusWithin } from './DropZone';
import { faultOf } from './files';

const SOURCE = 'upload_id';
const TYPES = { lease: LEASE_FILE_TYPES, any: FILE_TYPES };

/** What stands in for the id, and holds the form back so that it is not saved without its file. */
const HOLDS: Record<string, string> = {
  uploading: 'The file is still uploading. Please save again in a moment.',
  refused: 'Replace or remove this file before saving.',
};

/** The file belongs to its form, not to this input, which a change of tab can take off the screen. */
const transfers = new WeakMap<object, Transfer>();
const listeners = createListeners();

/** Sends one file ahead of its form, and sets the form's `upload_id`. It takes a section's width. */
export function StagedUploadInput({ accept }: { accept: keyof typeof TYPES }) {
  const { control, getValues, setValue, clearErrors } = useFormContext();
  const { field, fieldState } = useController({
    name: SOURCE,
    rules: { validate: (value: unknown) => HOLDS[String(value)] ?? true },
  });
  const transfer = useSyncExternalStore(listeners.subscribe, () => transfers.get(control));

  function hold(next: Transfer | undefined, value: string | null) {
    if (next) transfers.set(control, next);
    else transfers.delete(control);
    listeners.notify();
    if (value === getValues(SOURCE)) return;

    setValue(SOURCE, value);
    clearErrors(SOURCE);
  }

  async function stage(file: File) {
    const fault = faultOf(file, TYPES[accept]);
    if (fault) return hold({ file, fault }, 'refused');

    const update = (state: Omit<Transfer, 'file'>, value: string) => {
      if (transfers.get(control)?.file === file) hold({ file, ...state }, value);
    };
    hold({ file, progress: 0 }, 'uploading');
    try {
      const onProgress = (progress: number) => update({ progress }, 'uploading');
      const { id } = await sendFile<StagedUpload>('uploads', file, { onProgress });
      update({ isDone: true }, id);
    } catch (error) {
      update({ fault: messageOf(error) }, 'refused');
    }
  }

  const input = {
    name: SOURCE,
    ref: field.ref,
    types: TYPES[accept],
    onFiles: ([file]: File[]) => void (file && stage(file)),
  };

  return (
    <Wide>
      {transfer ? (
        <ChosenFile transfer={transfer}>
          <Button
            component="span"
            role={undefined}
            tabIndex={-1}
            size="small"
            sx={showsFocusWithin}
          >
            Replace
            <FileInput {...input} label="Replace document" />
          </Button>
          <Button size="small" color="inherit" onClick={() => hold(undefined, null)}>
            Remove
          </Button>
        </ChosenFile>
      ) : (
        <DropZone {...input} label="Document" />
      )}
      {fieldState.error && <FormHelperText error>{fieldState.error.message}</FormHelperText>}
    </Wide>
  );
}
