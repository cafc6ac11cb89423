import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import type { Correction, ImportKind, ImportProgress } from '../../../../common/imports';
import { shiftMonth } from '../../../../common/months';
import { SPREADSHEET_LIMITS, SPREADSHEET_TOO_LARGE } from '../../../../common/spreadsheets';
import type { ImportReport } from '../../api/generated/types';
import { messageOf } from '../../api/request';
import { thisMonth } from '../../records/list/months';
import { type Choices, sendImport } from './send-import';

export interface ImportState {
  file?: File;
  choices: Choices;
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

const noChoices = (): Choices => ({
  mapping: {},
  corrections: [],
  leftOut: [],
  billFrom: shiftMonth(thisMonth(), 1),
  areDepositsHeld: true,
});

/** A later correction of the same place replaces an earlier one. */
function merged(...corrections: Correction[]): Correction[] {
  const placeOf = ({ column, row, from }: Correction) => JSON.stringify([column, row, from]);
  return [...new Map(corrections.map((one) => [placeOf(one), one])).values()];
}

/**
 * The state of one file's import. Its checks are not React Query queries, because every live update
 * would upload the file again.
 */
export function useImport(resource: ImportKind) {
  const queryClient = useQueryClient();
  const [state, setState] = useState<ImportState>(() => ({ choices: noChoices() }));
  /** Cells that have been typed in. They join the corrections at the next check. */
  const [edits, setEdits] = useState<Correction[]>([]);
  const latest = useRef<AbortController>(undefined);
  useEffect(() => () => latest.current?.abort(), []);

  function restart() {
    setEdits([]);
    latest.current?.abort();
    latest.current = new AbortController();
    return latest.current.signal;
  }

  async function send(file: File, choices: Choices, isDryRun: boolean, report?: ImportReport) {
    const signal = restart();
    const show = (more: Partial<ImportState>) => {
      if (!signal.aborted) setState({ file, choices, report, ...more });
    };
    const busy = isDryRun ? 'checking' : 'importing';

    show({ busy });
    try {
      const answer = await sendImport(
        { resource, file, ...choices },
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

  const { file, choices, report } = state;

  async function choose(chosen: File) {
    const plain = { ...choices, mapping: {}, corrections: [], leftOut: [] };
    const refuse = (failure: string) => setState({ file: chosen, choices: plain, failure });
    restart();
    if (chosen.size > SPREADSHEET_LIMITS.megabytes * 1024 * 1024)
      return refuse(SPREADSHEET_TOO_LARGE);

    const copy = await copyOf(chosen).catch(() => undefined);
    if (!copy) return refuse('The file could not be opened');

    // A corrected file keeps the choices about the columns that it still has. Its rows may have moved.
    const fresh = await send(copy, plain, true);
    const has = (column: string) => fresh?.columns.some(({ header }) => header === column);
    const mapping = Object.entries(choices.mapping).filter(([header]) => has(header));
    const corrections = choices.corrections.filter(({ column, from }) => from && has(column));
    if (mapping.length + corrections.length > 0) {
      await send(
        copy,
        { ...plain, mapping: Object.fromEntries(mapping), corrections },
        true,
        fresh,
      );
    }
  }

  function change(more: Partial<Choices>) {
    const corrections = merged(...(more.corrections ?? choices.corrections), ...edits);
    if (file) void send(file, { ...choices, ...more, corrections }, true, report);
  }

  return {
    ...state,
    choose: (chosen: File) => void choose(chosen),
    change,
    match(header: string, field: string | null) {
      change({ mapping: { ...choices.mapping, [header]: field } });
    },
    correct: (added: Correction) => change({ corrections: [...choices.corrections, added] }),
    edits,
    edit: (cell: Correction) => setEdits(merged(...edits, cell)),
    start() {
      if (file) void send(file, choices, false, report);
    },
    clear() {
      restart();
      setState({ choices: noChoices() });
    },
  };
}

export type ImportJob = ReturnType<typeof useImport>;
