import {
  Alert,
  Box,
  FormControlLabel,
  FormLabel,
  LinearProgress,
  Radio,
  RadioGroup,
  TextField,
} from '@mui/material';
import { useId, type ReactNode } from 'react';
import type { Layout, StatementPreview } from '../../../api/generated/types';
import { messageOf } from '../../../api/request';
import { ChoiceOptions } from '../../../ui/ChoiceSelect';
import { Disclosure } from '../../../ui/Disclosure';
import { ChosenFile } from '../../../ui/files/ChosenFile';
import { DropZone, ReplaceFileButton } from '../../../ui/files/DropZone';
import { SPREADSHEET_HINT, SPREADSHEET_TYPES } from '../../../ui/files/files';
import { FormColumns } from '../../../ui/form/FormSection';
import { ParsedStatement } from './ParsedStatement';
import { roleOf, ROLES, withRole, type Role } from './roles';
import type { StatementUpload } from './statement-upload';

interface LayoutInputsProps {
  preview: StatementPreview;
  layout: Layout;
  onChange: (layout: Layout) => void;
}

function LayoutInputs({ preview: { headers, samples }, layout, onChange }: LayoutInputsProps) {
  return (
    <FormColumns>
      {headers.map((header, index) => (
        <TextField
          key={header}
          select
          label={header}
          helperText={samples[index] || 'Empty'}
          value={roleOf(layout, header)}
          onChange={({ target }) =>
            onChange(withRole(layout, headers, header, target.value as Role))
          }
          slotProps={{
            select: { native: true },
            formHelperText: { sx: { overflowWrap: 'anywhere' } },
          }}
        >
          <ChoiceOptions choices={Object.entries(ROLES).map(([id, name]) => ({ id, name }))} />
        </TextField>
      ))}
    </FormColumns>
  );
}

interface QuestionsProps {
  questions: StatementPreview['questions'];
  /** The answers just given, which the server may not have seen yet. */
  answers?: Record<string, string>;
  onAnswer: (key: string, value: string) => void;
}

function Questions({ questions, answers, onAnswer }: QuestionsProps) {
  const id = useId();

  return questions.map(({ key, text, options, answer }, index) => (
    <Alert key={key} severity={answer === null ? 'warning' : 'info'}>
      <FormLabel id={`${id}-${index}`} sx={{ color: 'inherit', font: 'inherit' }}>
        {text}
      </FormLabel>
      <RadioGroup
        row
        aria-labelledby={`${id}-${index}`}
        value={answers?.[key] ?? answer ?? ''}
        onChange={(_, value) => onAnswer(key, value)}
      >
        {options.map(({ value, label }) => (
          <FormControlLabel
            key={value}
            value={value}
            label={label}
            control={<Radio size="small" />}
          />
        ))}
      </RadioGroup>
    </Alert>
  ));
}

interface StatementInputsProps {
  statement: StatementUpload;
  account: ReactNode;
}

export function StatementInputs({ statement, account }: StatementInputsProps) {
  const { file, layout, preview, isChecked } = statement;
  const { data: read, error } = preview;
  const hasOpenQuestion = read?.questions.some(({ answer }) => answer === null);
  const lacksColumns = Boolean(read?.problem) && !hasOpenQuestion;
  const source = read?.is_remembered ? 'As last time for this account' : 'Recognised';
  const input = {
    label: 'File',
    types: SPREADSHEET_TYPES,
    onFiles: ([chosen]: File[]) => chosen && statement.choose(chosen),
  };

  return (
    <>
      {file ? (
        <ChosenFile transfer={{ file, error: error ? messageOf(error) : undefined }}>
          <ReplaceFileButton {...input} />
        </ChosenFile>
      ) : (
        <DropZone {...input} hint={SPREADSHEET_HINT} />
      )}
      {account}
      {file && !isChecked && !read && <LinearProgress aria-label="Reading the file" />}
      {read && layout && (
        <Box
          aria-busy={!isChecked}
          sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 }}
        >
          <Disclosure
            title="Columns"
            detail={statement.isMapped || lacksColumns ? 'Say which holds what' : source}
            startsOpen={statement.isMapped || lacksColumns}
          >
            <LayoutInputs preview={read} layout={layout} onChange={statement.setLayout} />
          </Disclosure>
          <Questions
            questions={read.questions}
            answers={statement.answers}
            onAnswer={statement.answer}
          />
          {lacksColumns && <Alert severity="warning">{read.problem}</Alert>}
          {!read.problem && <ParsedStatement preview={read} />}
        </Box>
      )}
    </>
  );
}
