import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import type { Importable, ImportProgress } from '../../../../common/imports';
import { SPREADSHEET_LIMITS, SPREADSHEET_TOO_LARGE } from '../../../../common/spreadsheets';
import type { ImportReport } from '../../api/generated/types';
import { messageOf } from '../../api/request';
import { type Mapping, sendImport } from './send-import';

export interface ImportState {
  file?: File;
  mapping: Mapping;
  /** The request that is under way. */
  busy?: 'checking' | 'importing';
  progress?: ImportProgress;
  /**
   * The latest report. It stays while the file is checked again, so that the column selects keep
   * the focus.
   */
  report?: ImportReport;
  isImported?: boolean;
  failure?: string;
}

/** A browser refuses to read a chosen file once it has been saved again, so this keeps a copy. */
const copyOf = async (file: File) => new File([await file.arrayBuffer()], file.name);

/**
 * The state of one file's import. Its checks are not React Query queries, because every live update
 * would upload the file again.
 */
export function useImport(resource: Importable) {
  const queryClient = useQueryClient();
  const [state, setState] = useState<ImportState>({ mapping: {} });
  const latest = useRef<AbortController>(undefined);
  useEffect(() => () => latest.current?.abort(), []);

  function restart() {
    latest.current?.abort();
    latest.current = new AbortController();
    return latest.current.signal;
  }

  async function send(file: File, mapping: Mapping, isDryRun: boolean, report?: ImportReport) {
    const signal = restart();
    const show = (more: Partial<ImportState>) => {
      if (!signal.aborted) setState({ file, mapping, report, ...more });
    };
    const busy = isDryRun ? 'checking' : 'importing';

    show({ busy });
    try {
      const answer = await sendImport(
        { resource, file, mapping },
        {
          isDryRun,
          onProgress: (progress) => show({ busy, progress }),
          // Leaving the page ends a check, but not an import.
          signal: isDryRun ? signal : undefined,
        },
      );
      show({ report: answer, isImported: !isDryRun && answer.errors.length === 0 });
      return signal.aborted ? undefined : answer;
    } catch (error) {
      show({ failure: messageOf(error) });
      return undefined;
    } finally {
      if (!isDryRun) void queryClient.invalidateQueries();
    }
  }

  async function choose(chosen: File) {
    const refuse = (failure: string) => setState({ file: chosen, mapping: {}, failure });
    restart();
    if (chosen.size > SPREADSHEET_LIMITS.megabytes * 1024 * 1024)
      return refuse(SPREADSHEET_TOO_LARGE);

    const file = await copyOf(chosen).catch(() => undefined);
    if (!file) return refuse('The file could not be opened');

    // A corrected file keeps the earlier column choices, where it still has those columns.
    const fresh = await send(file, {}, true);
    const kept = Object.entries(state.mapping).filter(([chosenHeader]) =>
      fresh?.columns.some(({ header }) => header === chosenHeader),
    );
    if (kept.length > 0) await send(file, Object.fromEntries(kept), true, fresh);
  }

  const { file, mapping, report } = state;
  return {
    ...state,
    choose: (chosen: File) => void choose(chosen),
    match(header: string, field: string | null) {
      if (file) void send(file, { ...mapping, [header]: field }, true, report);
    },
    start() {
      if (file) void send(file, mapping, false, report);
    },
    clear() {
      restart();
      setState({ mapping: {} });
    },
  };
}
