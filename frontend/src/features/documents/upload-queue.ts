import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import {
  FILE_TOO_LARGE,
  FILE_TYPES,
  IMAGE_FILE_TYPES,
  MAX_FILE_BYTES,
} from '../../../../common/files';
import { ApiError, hasStatus, messageOf } from '../../api/request';
import { sendFile } from '../../api/send-file';
import { isKeyUsed, newKey } from '../../api/send-once';
import type { Transfer } from '../../ui/files/ChosenFile';
import { validateFile } from '../../ui/files/files';
import { preparePhoto } from './photos/prepare-photo';

type Outcome = 'sent' | 'failed' | 'refused';
type Fields = Record<string, string | null | undefined>;

export interface Queued extends Transfer {
  /** The key is also the file's Idempotency-Key, so that a retry uploads nothing twice. */
  key: string;
  /** The file was rejected, so a retry would not help. */
  isRefused?: boolean;
}

const REMOVE_REFUSED = 'Remove the files that cannot be uploaded, and try again.';
const ALREADY_UPLOADED =
  'Your earlier try did upload this file, with the details it had then. Remove it here, and edit the document.';

function isFormError(error: unknown, fields: Fields): boolean {
  return error instanceof ApiError && Object.keys(error.fieldErrors).some((name) => name in fields);
}

const isOversizeImage = (file: File) => validateFile(file, IMAGE_FILE_TYPES) === FILE_TOO_LARGE;

/** Only a Photo is scaled down, since any other document keeps its exact bytes. */
async function withinLimit(file: File, { document_type }: Fields): Promise<File> {
  if (file.size <= MAX_FILE_BYTES) return file;
  if (document_type === 'Photo') return (await preparePhoto(file)).file;
  throw new ApiError(`${FILE_TOO_LARGE}. Choose the type Photo to have it scaled down`, 400);
}

interface QueueOptions {
  offersPhoto: boolean;
  /** The files to start with. */
  unsent?: Queued[];
}

/** The files of the upload dialog. Sending again sends only those that have not arrived. */
export function useUploadQueue({ offersPhoto, unsent = [] }: QueueOptions) {
  const [queue, setQueue] = useState(unsent);
  const [isSending, setSending] = useState(false);
  const queryClient = useQueryClient();

  async function sendOne({ key, file }: Queued, fields: Fields): Promise<Outcome> {
    const show = (state: Omit<Queued, 'key' | 'file'>) =>
      setQueue((all) => all.map((one) => (one.key === key ? { key, file, ...state } : one)));

    show({ progress: 0 });
    try {
      await sendFile('documents?check=true', await withinLimit(file, fields), {
        fields,
        idempotencyKey: key,
        onProgress: (progress) => show({ progress }),
      });
      show({ isDone: true });
      return 'sent';
    } catch (error) {
      if (isFormError(error, fields)) {
        show({});
        throw error;
      }
      const isRefused = isKeyUsed(error) || hasStatus(error, 413, 415);
      show({ error: isKeyUsed(error) ? ALREADY_UPLOADED : messageOf(error), isRefused });
      return isRefused ? 'refused' : 'failed';
    }
  }

  async function sendAll(fields: Fields): Promise<void> {
    if (queue.some(({ isRefused }) => isRefused)) throw new ApiError(REMOVE_REFUSED, 400);

    const outcomes: Outcome[] = [];
    for (const waiting of queue.filter(({ isDone }) => !isDone)) {
      outcomes.push(await sendOne(waiting, fields));
    }
    const failures = outcomes.filter((outcome) => outcome !== 'sent').length;
    if (failures === 0) return;

    void queryClient.invalidateQueries();
    const advice = outcomes.includes('refused') ? REMOVE_REFUSED : 'Upload again to retry.';
    throw new ApiError(`Upload failed for ${failures} of ${queue.length}. ${advice}`, 0);
  }

  return {
    queue,
    isSending,
    add: (files: File[]) => {
      const added = files.map((file) => {
        const error =
          offersPhoto && isOversizeImage(file) ? undefined : validateFile(file, FILE_TYPES);
        return { key: newKey(), file, error, isRefused: error !== undefined };
      });
      setQueue((all) => [...all, ...added]);
    },
    remove: (key: string) => setQueue((all) => all.filter((one) => one.key !== key)),
    send: (fields: Fields) => {
      setSending(true);
      return sendAll(fields).finally(() => setSending(false));
    },
  };
}
