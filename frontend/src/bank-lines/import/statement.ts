import { keepPreviousData, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { TABLE_LIMITS, TABLE_TOO_LARGE } from '../../../../common/tables';
import { useOncePaused } from '../../api/previews';
import type { StatementImport, StatementLayout, StatementPreview } from '../../api/records';
import { ApiError } from '../../api/request';
import { sendFile } from '../../api/send-file';

type Fields = Record<'bank_account' | 'mapping', string>;

/** A file that is chosen again may have been mended, so each choice has an id. */
interface Chosen {
  id: number;
  file: File;
}

async function send<Result>(path: string, chosen: Chosen | undefined, fields: Fields) {
  if (!chosen) throw new ApiError('Choose a file', 400);
  if (chosen.file.size > TABLE_LIMITS.megabytes * 2 ** 20) throw new ApiError(TABLE_TOO_LARGE, 413);
  return sendFile<Result>(path, chosen.file, { fields, onProgress: () => undefined });
}

/** A statement on its way in. The server reads it again whenever a choice about it changes. */
export function useStatement(bank_account: string) {
  const queryClient = useQueryClient();
  const [chosen, setChosen] = useState<Chosen>();
  const [layout, setLayout] = useState<StatementLayout>();
  const [answers, setAnswers] = useState<Record<string, string>>();

  // Answers alone add to the layout that the server recognises or remembers.
  const mapping = { ...layout, answers: { ...layout?.answers, ...answers } };
  const fields = { bank_account, mapping: (layout ?? answers) ? JSON.stringify(mapping) : '' };
  const typed = JSON.stringify(fields);
  const asked = useOncePaused(typed);

  const preview = useQuery({
    queryKey: ['statement-preview', chosen?.id, asked],
    queryFn: () =>
      send<StatementPreview>('bank-statements/preview', chosen, JSON.parse(asked) as Fields),
    enabled: chosen !== undefined,
    placeholderData: keepPreviousData,
    // Otherwise everybody's writes would send the whole file again.
    staleTime: 'static',
    gcTime: 0,
  });

  const saving = useMutation({
    mutationFn: () => send<StatementImport>('bank-statements', chosen, fields),
    onSettled: () => void queryClient.invalidateQueries(),
  });

  const isChecked = typed === asked && !preview.isFetching;
  const { data } = preview;

  return {
    file: chosen?.file,
    choose(file: File) {
      setChosen({ id: performance.now(), file });
      setLayout(undefined);
      setAnswers(undefined);
      saving.reset();
    },
    // The server adds the columns that it knows to matter, and the inputs have to show those.
    layout: isChecked ? data?.mapping : (layout ?? data?.mapping),
    setLayout,
    answers,
    answer: (key: string, value: string) => setAnswers({ ...answers, [key]: value }),
    isMapped: layout !== undefined,
    preview,
    isChecked,
    isReady: isChecked && data?.problem === null && data.errors.length === 0 && data.imported > 0,
    saving,
  };
}

export type Statement = ReturnType<typeof useStatement>;
