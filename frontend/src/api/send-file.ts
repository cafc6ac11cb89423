import type { ErrorBody } from './generated/types';
import { ApiError, unreachable } from './request';
import { withAccessToken } from './session/session';

interface UploadOptions {
  fields?: Record<string, string | null | undefined>;
  idempotencyKey?: string;
  /** From 0 to 1. */
  onProgress: (share: number) => void;
}

/** Posts a file as a multipart form. It takes an XMLHttpRequest, as fetch reports no progress. */
export function sendFile<Result>(
  path: string,
  file: File,
  options: UploadOptions,
): Promise<Result> {
  const { fields = {}, idempotencyKey, onProgress } = options;
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value ?? '');
  form.append('file', file);

  return withAccessToken(
    (token) =>
      new Promise<Result>((resolve, reject) => {
        const request = new XMLHttpRequest();
        request.open('POST', `/api/${path}`);
        request.responseType = 'json';
        request.setRequestHeader('Authorization', `Bearer ${token}`);
        if (idempotencyKey) request.setRequestHeader('Idempotency-Key', idempotencyKey);

        request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
        request.onerror = () => reject(unreachable());
        request.onload = () => {
          const { status } = request;
          if (status < 300) return resolve(request.response as Result);

          const problem = request.response as ErrorBody | null;
          const message = problem?.message ?? `Upload failed: the server answered ${status}.`;
          reject(new ApiError(message, status, problem?.errors));
        };
        request.send(form);
      }),
  );
}
