import {
  type Correction,
  type ImportKind,
  type ImportProgress,
  PROGRESS_TYPE,
} from '../../../../common/imports';
import type { ImportReport } from '../../api/generated/types';
import { ApiError, refusal, unreachable } from '../../api/request';
import { withAccessToken } from '../../api/session/session';

/** By header: the field that the user chose, or null to leave the column out. */
type Mapping = Record<string, string | null>;

/** What the user has said about a file. */
export interface Choices {
  mapping: Mapping;
  corrections: Correction[];
  leftOut: number[];
  billFrom: string;
  areDepositsHeld: boolean;
}

interface Upload extends Choices {
  resource: ImportKind;
  file: File;
}

interface SendOptions {
  isDryRun: boolean;
  onProgress: (progress: ImportProgress) => void;
  signal?: AbortSignal;
}

const isReport = (json: unknown): json is ImportReport =>
  typeof json === 'object' && json !== null && 'columns' in json;

const connectionLost = () =>
  new ApiError('The server stopped answering. Try again: no row is ever imported twice.', 0);

async function readProgress(body: NonNullable<Response['body']>, { onProgress }: SendOptions) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';

  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const [first = '', ...others] = chunk.value.split('\n');
    const lines = [unfinished + first, ...others];
    unfinished = lines.pop() ?? '';

    for (const json of lines.map((line): unknown => JSON.parse(line))) {
      if (isReport(json)) return json;
      onProgress(json as ImportProgress);
    }
  }
  throw connectionLost();
}

/** Invalid rows are listed in the report. This throws only if the file cannot be read at all. */
export function sendImport({ resource, file, ...choices }: Upload, options: SendOptions) {
  const body = new FormData();
  body.append('mapping', JSON.stringify(choices.mapping));
  body.append('corrections', JSON.stringify(choices.corrections));
  body.append('leave_out', choices.leftOut.join());
  if (resource === 'rent-roll') {
    body.append('bill_from', choices.billFrom);
    body.append('deposits_held', String(choices.areDepositsHeld));
  }
  body.append('file', file);

  return withAccessToken(async (token): Promise<ImportReport> => {
    const response = await fetch(`/api/imports/${resource}?dry_run=${options.isDryRun}`, {
      method: 'POST',
      body,
      headers: { Authorization: `Bearer ${token}`, Accept: PROGRESS_TYPE },
      signal: options.signal,
    }).catch(() => Promise.reject(unreachable()));

    if (response.body && response.headers.get('Content-Type')?.startsWith(PROGRESS_TYPE)) {
      return readProgress(response.body, options).catch(() => Promise.reject(connectionLost()));
    }
    const json: unknown = await response.json().catch(() => undefined);
    if (isReport(json)) return json;
    throw refusal(response.status, json);
  });
}
