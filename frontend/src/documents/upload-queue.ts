import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { FILE_TYPES } from '../../../common/files';
import { ApiError, hasStatus, messageOf } from '../api/request';
import { sendFile } from '../api/send-file';
import { isKeyUsed, newKey } from '../api/send-once';
import type { Transfer } from './ChosenFile';
import { faultOf } from './files';

type Outcome = 'sent' | 'failed' | 'refused';
type Fields = Record<string, string | null | undefined>;

interface Queued extends Transfer {
  /** Also its Idempotency-Key, so that sending it again uploads nothing twice. */
  key: string;
  /** Sending it again would not help. */
  isRefused?: boolean;
}

const REMOVE_REFUSED = 'Remove the files that cannot be uploaded, and try again.';
const ALREADY_THERE =
  'Your earlier try did upload this file, with the details it had then. Remove it here, and edit the document.';

function isAboutTheForm(error: unknown, fields: Fields): boolean {
  return error instanceof ApiError && Object.keys(error.fieldErrors).some((name) => name in fields);
}

/** The files of the upload dialog. Sending again sends only those that have not arrived. */
export function useUploadQueue() {
  const [queue, setQueue] = useState<Queued[]>([]);
  const [isSending, setSending] = useState(false);
  const queryClient = useQueryClient();

  async function sendOne({ key, file }: Queued, fields: Fields): Promise<Outcome> {
    const show = (state: Omit<Queued, 'key' | 'file'>) =>
      setQueue((all) => all.map((one) => (one.key === key ? { key, file, ...state } : one)));

    show({ progress: 0 });
    try {
      await sendFile('documents?check=true', file, {
        fields,
        idempotencyKey: key,
        onProgress: (progress) => show({ progress }),
      });
      show({ isDone: true });
      return 'sent';
    } catch (error) {
      if (isAboutTheForm(error, fields)) {
        show({});
        throw error;
      }
      const isRefused = isKeyUsed(error) || hasStatus(error, 413, 415);
      show({ fault: isKeyUsed(error) ? ALREADY_THERE : messageOf(error), isRefused });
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
        const fault = faultOf(file, FILE_TYPES);
        return { key: newKey(), file, fault, isRefused: fault !== undefined };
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
