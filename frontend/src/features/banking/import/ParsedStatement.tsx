import { Alert, AlertTitle, Box, Card } from '@mui/material';
import { formatDay } from '../../../../../common/calendar';
import type { StatementPreview } from '../../../api/generated/types';
import { Amount } from '../../../ui/Amount';
import { Badge } from '../../../ui/Badge';
import { Fact, Facts } from '../../../ui/cards/Facts';
import { formatNumber } from '../../../ui/format';
import { DataTable } from '../../../ui/table/DataTable';
import type { TableLayout } from '../../../ui/table/table';
import { SecondaryText } from '../../../ui/TwoLines';
import { SignedAmount } from '../LineSummary';

type Line = StatementPreview['lines'][number];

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

export const figuresStyle = {
  px: { xs: 2, sm: 2.5 },
  py: 2,
  bgcolor: 'var(--sunken)',
  '& dd': { fontSize: '1.125rem' },
};

function RowErrors({ errors }: Pick<StatementPreview, 'errors'>) {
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

/** Previews the file as the server parsed it. Nothing has been saved. */
export function ParsedStatement({ preview }: { preview: StatementPreview }) {
  const { imported, duplicates, errors, warnings, lines, closing_balance } = preview;
  const count = imported + duplicates;
  if (errors.length > 0) return <RowErrors errors={errors} />;

  return (
    <>
      <Warnings warnings={warnings} />
      {count > 0 && (
        <Card role="group" aria-label="Preview">
          <Box sx={{ ...figuresStyle, borderBottom: 1, borderColor: 'divider' }}>
            <Facts>
              <Fact label="New Lines" value={formatNumber(imported)} />
              <Fact label="Already Imported" value={formatNumber(duplicates)} />
              <Fact label="Money In" value={<Amount dollars={preview.money_in} />} />
              <Fact label="Money Out" value={<Amount dollars={preview.money_out} />} />
              {closing_balance !== null && (
                <Fact label="Closing Balance" value={<Amount dollars={closing_balance} />} />
              )}
            </Facts>
          </Box>
          <DataTable label="Lines" table={LINES} rows={lines} />
        </Card>
      )}
      {count > lines.length && (
        <SecondaryText>
          The first {lines.length} of {formatNumber(count)} lines are shown.
        </SecondaryText>
      )}
    </>
  );
}
