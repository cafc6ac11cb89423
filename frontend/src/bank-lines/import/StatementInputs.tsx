import { Alert, Box, Button, LinearProgress } from '@mui/material';
import type { ReactNode } from 'react';
import { messageOf } from '../../api/request';
import { ChosenFile } from '../../documents/ChosenFile';
import { DropZone, FileInput, showsFocusWithin } from '../../documents/DropZone';
import { LIMITS, TYPES } from '../../imports/table-files';
import { Disclosure } from '../../shared/Disclosure';
import { LayoutInputs } from './LayoutInputs';
import { Questions } from './Questions';
import { Reading } from './Reading';
import type { Statement } from './statement';

interface StatementInputsProps {
  statement: Statement;
  account: ReactNode;
}

export function StatementInputs({ statement, account }: StatementInputsProps) {
  const { file, layout, preview, isChecked } = statement;
  const { data: read, error } = preview;
  const isAsking = read?.questions.some(({ answer }) => answer === null);
  const lacksColumns = Boolean(read?.problem) && !isAsking;
  const source = read?.is_remembered ? 'As last time for this account' : 'Recognised';
  const input = {
    label: 'File',
    types: TYPES,
    onFiles: ([chosen]: File[]) => chosen && statement.choose(chosen),
  };

  return (
    <>
      {file ? (
        <ChosenFile transfer={{ file, fault: error ? messageOf(error) : undefined }}>
          <Button component="span" role={undefined} tabIndex={-1} sx={showsFocusWithin}>
            Replace
            <FileInput {...input} />
          </Button>
        </ChosenFile>
      ) : (
        <DropZone {...input} hint={LIMITS} />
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
          {!read.problem && <Reading preview={read} />}
        </Box>
      )}
    </>
  );
}
