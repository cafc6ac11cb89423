import { type QueryClient, useQueryClient } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import type { PhotoStage } from '../../../../../common/documents';
import { counted } from '../../../../../common/terms';
import { hasStatus, messageOf } from '../../../api/request';
import { sendFile } from '../../../api/send-file';
import { readSession } from '../../../api/session/stored-session';
import { createListeners } from '../../../ui/listeners';
import { toast } from '../../../ui/toasts/toast';
import type { ChosenPhoto } from './prepare-photo';

/** The record that photos are on. Its type is any spelling that `entity_type` takes. */
export interface PhotoEntity {
  type: string;
  id: string;
}

export interface PhotoUpload extends ChosenPhoto {
  entity: PhotoEntity;
  stage?: PhotoStage;
  /** From 0 to 1. */
  progress: number;
  error?: string;
  /** The file was refused, so a retry would not help. */
  isRefused?: boolean;
  /** Set once it has arrived, until the lists have been refetched. */
  documentId?: string;
}

const warnBeforeLeaving = (event: Event) => event.preventDefault();

function createUploads(queryClient: QueryClient) {
  const listeners = createListeners();
  const userId = readSession()?.user.id;
  let uploads: PhotoUpload[] = [];
  let lastTurn: Promise<unknown> = Promise.resolve();
  let dismissWarning: (() => void) | undefined;

  function publish(next: PhotoUpload[]) {
    uploads = next;
    if (uploads.some(({ isRefused, documentId }) => !isRefused && !documentId)) {
      addEventListener('beforeunload', warnBeforeLeaving);
      addEventListener('online', retryFailed);
    } else {
      removeEventListener('beforeunload', warnBeforeLeaving);
      removeEventListener('online', retryFailed);
    }
    listeners.notify();
  }

  const update = (key: string, change: Partial<PhotoUpload>) =>
    publish(uploads.map((one) => (one.key === key ? { ...one, ...change } : one)));
  const remove = (key: string) => publish(uploads.filter((one) => one.key !== key));

  async function sendOne({ key, file, entity, stage }: PhotoUpload) {
    try {
      const { id } = await sendFile<{ id: string }>('documents?check=true', file, {
        fields: {
          document_type: 'Photo',
          entity_type: entity.type,
          entity_id: entity.id,
          photo_stage: stage,
        },
        idempotencyKey: key,
        onProgress: (progress) => update(key, { progress }),
      });
      update(key, { documentId: id });
      void queryClient.invalidateQueries().then(() => remove(key));
    } catch (error) {
      update(key, { error: messageOf(error), isRefused: hasStatus(error, 413, 415) });
    }
  }

  /** The user may be on another page by now, so the warning has a Try Again of its own. */
  function warnOfFailures() {
    dismissWarning?.();
    const failed = uploads.filter(({ error }) => error);
    if (failed.length === 0 || !readSession()) return;

    dismissWarning = toast.warning(
      `${counted(failed.length, 'photo')} could not be uploaded`,
      <>
        {failed[0]?.error}{' '}
        {failed.some(({ isRefused }) => !isRefused) && (
          <button type="button" onClick={retryFailed}>
            Try Again
          </button>
        )}
      </>,
    );
  }

  /** Photos go one at a time, which keeps their order and suits a weak signal. */
  async function send(wanted: PhotoUpload[]): Promise<void> {
    dismissWarning?.();
    const others = uploads.filter(({ key }) => !wanted.some((one) => one.key === key));
    publish([...others, ...wanted.map((one) => ({ ...one, progress: 0, error: undefined }))]);

    for (const upload of wanted) lastTurn = lastTurn.then(() => sendOne(upload));
    await lastTurn;
    warnOfFailures();
  }

  function retryFailed() {
    const failed = uploads.filter(({ error, isRefused }) => error && !isRefused);
    if (failed.length > 0 && readSession()?.user.id === userId) void send(failed);
  }

  function discard(key: string) {
    remove(key);
    warnOfFailures();
  }

  return { subscribe: listeners.subscribe, all: () => uploads, send, discard };
}

/** Uploads outlive the dialog or page that began them, and end with the user's visit, as its caches do. */
const uploadsByVisit = new WeakMap<QueryClient, ReturnType<typeof createUploads>>();

function useUploads() {
  const queryClient = useQueryClient();
  const uploads = uploadsByVisit.get(queryClient) ?? createUploads(queryClient);
  uploadsByVisit.set(queryClient, uploads);
  return uploads;
}

/**
 * Returns a function that uploads photos to a saved record. It never rejects, and need not be
 * awaited: a photo that fails is kept, with Try Again in a warning and in the record's `PhotosCard`,
 * and goes again by itself when the connection returns.
 */
export function useUploadPhotos() {
  const { send } = useUploads();
  return (photos: ChosenPhoto[], entity: PhotoEntity, stage?: PhotoStage) =>
    send(photos.map((photo) => ({ ...photo, entity, stage, progress: 0 })));
}

/** One record's photos that are on their way or have failed. Without a stage, those of any stage. */
export function useUploadsTo(entity: PhotoEntity, stage?: PhotoStage) {
  const { subscribe, all, send, discard } = useUploads();
  const uploads = useSyncExternalStore(subscribe, all).filter(
    (one) => one.entity.id === entity.id && (!stage || one.stage === stage),
  );
  return { uploads, retry: (upload: PhotoUpload) => void send([upload]), discard };
}
