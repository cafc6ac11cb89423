import { Alert, AlertTitle, Box, Card } from '@mui/material';
import { formatDay } from '../../../../common/calendar';
import type { StatementPreview } from '../../api/records';
import { Subline } from '../../money/account-columns';
import { Amount } from '../../money/Amount';
import { Badge } from '../../shared/Badge';
import { Fact, Facts } from '../../shared/detail/Facts';
import { formatNumber } from '../../shared/format';
import { RecordTable } from '../../shared/list/RecordTable';
import type { TableLayout } from '../../shared/list/table';
import { SignedAmount } from '../LineSummary';

type Line = StatementPreview['lines'][number] & { id: number };

const ERRORS_SHOWN = 10;

function statusOf({ is_duplicate, may_repeat }: Line) {
  if (is_duplicate) return { label: 'Already imported', tone: 'grey' } as const;
  return may_repeat
    ? ({ label: 'Possible repeat', tone: 'yellow' } as const)
    : ({ label: 'New', tone: 'brand' } as const);
}

const LINES: TableLayout<Line> = {
  columns: [
    { label: 'Date', nowrap: true, render: (line) => formatDay(line.date) },
    { label: 'Description', render: (line) => line.description },
    { label: 'Amount', align: 'right', render: (line) => <SignedAmount dollars={line.amount} /> },
    {
      label: 'Status',
      render: (line) => <Badge tone={statusOf(line).tone}>{statusOf(line).label}</Badge>,
    },
  ],
  summary: (line) => ({
    title: line.description,
    details: [formatDay(line.date), statusOf(line).label],
    aside: <SignedAmount dollars={line.amount} />,
  }),
};

export const figures = {
  px: { xs: 2, sm: 2.5 },
  py: 2,
  bgcolor: 'var(--sunken)',
  '& dd': { fontSize: '1.125rem' },
};

function WrongRows({ errors }: Pick<StatementPreview, 'errors'>) {
  return (
    <Alert severity="error">
      <AlertTitle>Correct these rows, or the columns, before importing</AlertTitle>
      {errors.slice(0, ERRORS_SHOWN).map(({ row, column, message }) => (
        <div key={`${row} ${column} ${message}`}>
          Row {formatNumber(row)}, {column}: {message}
        </div>
      ))}
      {errors.length > ERRORS_SHOWN && 'There are more.'}
    </Alert>
  );
}

export function Warnings({ warnings = [] }: { warnings?: string[] }) {
  return warnings.map((warning) => (
    <Alert key={warning} severity="warning">
      {warning}
    </Alert>
  ));
}

/** What the server makes of the file. Nothing has been saved. */
export function Reading({ preview }: { preview: StatementPreview }) {
  const { imported, duplicates, errors, warnings } = preview;
  const lines = preview.lines.map((line, id) => ({ ...line, id }));
  const count = imported + duplicates;
  if (errors.length > 0) return <WrongRows errors={errors} />;

  return (
    <>
      <Warnings warnings={warnings} />
      {count > 0 && (
        <Card role="group" aria-label="Preview">
          <Box sx={{ ...figures, borderBottom: 1, borderColor: 'divider' }}>
            <Facts>
              <Fact label="New Lines" value={formatNumber(imported)} />
              <Fact label="Already Imported" value={formatNumber(duplicates)} />
              <Fact label="Money In" value={<Amount dollars={preview.money_in} />} />
              <Fact label="Money Out" value={<Amount dollars={preview.money_out} />} />
            </Facts>
          </Box>
          <RecordTable label="Lines" table={LINES} rows={lines} />
        </Card>
      )}
      {count > lines.length && (
        <Subline>
          The first {lines.length} of {formatNumber(count)} lines are shown.
        </Subline>
      )}
    </>
  );
}
