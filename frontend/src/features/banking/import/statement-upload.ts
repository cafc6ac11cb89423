import { keepPreviousData, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { SPREADSHEET_LIMITS, SPREADSHEET_TOO_LARGE } from '../../../../../common/spreadsheets';
import type { Layout, StatementImport, StatementPreview } from '../../../api/generated/types';
import { useDebounced } from '../../../api/previews';
import { ApiError } from '../../../api/request';
import { sendFile } from '../../../api/send-file';

type Fields = Record<'bank_account' | 'mapping', string>;

/** A file that is chosen again may have been edited, so each selection has its own id. */
interface SelectedFile {
  id: number;
  file: File;
}

async function send<Result>(path: string, chosen: SelectedFile | undefined, fields: Fields) {
  if (!chosen) throw new ApiError('Choose a file', 400);
  if (chosen.file.size > SPREADSHEET_LIMITS.megabytes * 2 ** 20)
    throw new ApiError(SPREADSHEET_TOO_LARGE, 413);
  return sendFile<Result>(path, chosen.file, { fields, onProgress: () => undefined });
}

/** The state of a statement's import. The server parses the file again whenever an option changes. */
export function useStatementUpload(bank_account: string) {
  const queryClient = useQueryClient();
  const [chosen, setChosen] = useState<SelectedFile>();
  const [layout, setLayout] = useState<Layout>();
  const [answers, setAnswers] = useState<Record<string, string>>();

  // Without a layout, the answers are added to the layout that the server recognises or remembers.
  const mapping = { ...layout, answers: { ...layout?.answers, ...answers } };
  const fields = { bank_account, mapping: (layout ?? answers) ? JSON.stringify(mapping) : '' };
  const typed = JSON.stringify(fields);
  const debounced = useDebounced(typed);

  const preview = useQuery({
    queryKey: ['statement-preview', chosen?.id, debounced],
    queryFn: () =>
      send<StatementPreview>('bank-statements/preview', chosen, JSON.parse(debounced) as Fields),
    enabled: chosen !== undefined,
    placeholderData: keepPreviousData,
    // Otherwise every live update would upload the whole file again.
    staleTime: 'static',
    gcTime: 0,
  });

  const saving = useMutation({
    mutationFn: () => send<StatementImport>('bank-statements', chosen, fields),
    onSettled: () => void queryClient.invalidateQueries(),
  });

  const isChecked = typed === debounced && !preview.isFetching;
  const { data } = preview;
  // A file whose lines are all there can still give its balances.
  const hasNews = data !== undefined && (data.imported > 0 || data.closing_balance !== null);

  return {
    file: chosen?.file,
    choose(file: File) {
      setChosen({ id: performance.now(), file });
      setLayout(undefined);
      setAnswers(undefined);
      saving.reset();
    },
    // The server adds the columns that it recognises, and the inputs have to show those too.
    layout: isChecked ? data?.mapping : (layout ?? data?.mapping),
    setLayout,
    answers,
    answer: (key: string, value: string) => setAnswers({ ...answers, [key]: value }),
    isMapped: layout !== undefined,
    preview,
    isChecked,
    isReady: isChecked && data?.problem === null && data.errors.length === 0 && hasNews,
    saving,
  };
}

export type StatementUpload = ReturnType<typeof useStatementUpload>;
