import { Alert, Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { capitalise } from '../../../../common/terms';
import type { ImportField, ImportReport } from '../../api/generated/types';
import { toChoices } from '../../ui/choices';
import { ChoiceSelect } from '../../ui/ChoiceSelect';
import { formatCount } from '../../ui/format';
import type { ImportJob } from './use-import';

const line = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 1,
  '& + &': { mt: 1 },
  '& > span': { flex: '1 1 240px' },
};

function Question({ text, children }: { text: string; children: ReactNode }) {
  return (
    <Box role="group" aria-label={text} sx={line}>
      <span>{text}</span>
      {children}
    </Box>
  );
}

const answer = { size: 'small', variant: 'outlined', color: 'inherit' } as const;

interface QuestionsProps {
  report: ImportReport;
  fields: ImportField[];
  job: ImportJob;
}

/** What one answer settles for the whole file. */
export function Questions({ report, fields, job }: QuestionsProps) {
  const { questions = [], unknown_values = [], errors, columns } = report;
  const wrongColumns = new Set(errors.map(({ column }) => column));
  const missing = fields.filter(
    ({ field }) => wrongColumns.has(field) && !columns.some((one) => one.field === field),
  );
  const unknown = unknown_values.filter(({ column }) => wrongColumns.has(column));
  if (questions.length + unknown.length + missing.length === 0) return null;

  return (
    <Alert severity="info" role="note" sx={{ '& .MuiAlert-message': { flex: 1 } }}>
      {questions.map(({ header, choices }) => (
        <Question key={header} text={`Whose is "${header}"?`}>
          {choices.map(({ party, field }) => (
            <Button key={party} {...answer} onClick={() => job.match(header, field)}>
              {`${capitalise(party)}'s`}
            </Button>
          ))}
        </Question>
      ))}
      {unknown.map(({ column, value, rows, choices }) => (
        <Question
          key={`${column} ${value}`}
          text={`What does "${value}" mean under ${column}? It is in ${formatCount(rows, 'row')}.`}
        >
          <ChoiceSelect
            label={`Meaning of ${value}`}
            value=""
            choices={[{ id: '', name: 'Choose...' }, ...toChoices(choices, String)]}
            onChange={(meant) => job.correct({ column, from: value, value: meant })}
          />
        </Question>
      ))}
      {missing.map(({ field, label }) => (
        <Question
          key={field}
          text={`No column for ${label}: match one above, or add one and type it in.`}
        >
          <Button {...answer} onClick={() => job.correct({ column: field, from: '', value: '' })}>
            Add Column
          </Button>
        </Question>
      ))}
    </Alert>
  );
}
