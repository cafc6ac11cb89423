import { Button, FormHelperText } from '@mui/material';
import { useSyncExternalStore } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { FILE_TYPES, LEASE_FILE_TYPES } from '../../../../common/files';
import type { StagedUpload } from '../../api/generated/types';
import { messageOf } from '../../api/request';
import { sendFile } from '../../api/send-file';
import { ChosenFile, type Transfer } from '../../ui/files/ChosenFile';
import { DropZone, ReplaceFileButton } from '../../ui/files/DropZone';
import { validateFile } from '../../ui/files/files';
import { FullWidth } from '../../ui/form/FormSection';
import { createListeners } from '../../ui/listeners';

const SOURCE = 'upload_id';
const TYPES = { lease: LEASE_FILE_TYPES, any: FILE_TYPES };

/**
 * Placeholder values of `upload_id`, with the errors that stop the form being saved without its
 * file.
 */
const BLOCKING_STATES: Record<string, string> = {
  uploading: 'The file is still uploading. Please save again in a moment.',
  refused: 'Replace or remove this file before saving.',
};

/** Uploads are stored by form, because switching tabs unmounts this input. */
const transfers = new WeakMap<object, Transfer>();
const listeners = createListeners();

/** Uploads one file before its form is saved, and sets the form's `upload_id`. */
export function StagedUploadInput({ accept }: { accept: keyof typeof TYPES }) {
  const { control, getValues, setValue, clearErrors } = useFormContext();
  const { field, fieldState } = useController({
    name: SOURCE,
    rules: { validate: (value: unknown) => BLOCKING_STATES[String(value)] ?? true },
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
    const error = validateFile(file, TYPES[accept]);
    if (error) return hold({ file, error }, 'refused');

    const update = (state: Omit<Transfer, 'file'>, value: string) => {
      if (transfers.get(control)?.file === file) hold({ file, ...state }, value);
    };
    hold({ file, progress: 0 }, 'uploading');
    try {
      const onProgress = (progress: number) => update({ progress }, 'uploading');
      const { id } = await sendFile<StagedUpload>('uploads', file, { onProgress });
      update({ isDone: true }, id);
    } catch (error) {
      update({ error: messageOf(error) }, 'refused');
    }
  }

  const input = {
    name: SOURCE,
    ref: field.ref,
    types: TYPES[accept],
    onFiles: ([file]: File[]) => void (file && stage(file)),
  };

  return (
    <FullWidth>
      {transfer ? (
        <ChosenFile transfer={transfer}>
          <ReplaceFileButton {...input} label="Replace document" size="small" />
          <Button size="small" color="inherit" onClick={() => hold(undefined, null)}>
            Remove
          </Button>
        </ChosenFile>
      ) : (
        <DropZone {...input} label="Document" />
      )}
      {fieldState.error && <FormHelperText error>{fieldState.error.message}</FormHelperText>}
    </FullWidth>
  );
}
