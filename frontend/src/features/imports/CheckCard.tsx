import { Alert, Box, Button, LinearProgress, Typography } from '@mui/material';
import type { ImportKind } from '../../../../common/imports';
import type { ImportField, ImportReport } from '../../api/generated/types';
import { DetailCard } from '../../ui/cards/DetailCard';
import { formatCount, formatNumber } from '../../ui/format';
import { Corrections } from './Corrections';
import { countOf, headerNames } from './kinds';
import { PreviewTable } from './PreviewTable';
import { Questions } from './Questions';
import { RentRollTotals } from './RentRollTotals';
import type { ImportJob, ImportState } from './use-import';
import { Warnings } from './Warnings';
import { WrongRows } from './WrongRows';

function Progress({ progress }: Pick<ImportState, 'progress'>) {
  const verb = progress?.stage === 'importing' ? 'Imported' : 'Checked';

  return (
    <>
      <Typography role="status" sx={{ fontWeight: 550 }}>
        {progress
          ? `${verb} ${formatNumber(progress.done)} of ${formatCount(progress.total, 'row')}...`
          : 'Reading the file...'}
      </Typography>
      <LinearProgress
        aria-label="Progress"
        variant={progress ? 'determinate' : 'indeterminate'}
        value={progress && (100 * progress.done) / progress.total}
        sx={{ height: 6, borderRadius: 3 }}
      />
    </>
  );
}

const errorList = {
  '& .MuiAlert-message': { flex: 1 },
  '& ul': { m: 0, mt: 0.5, pl: 2.5, maxHeight: 320, overflowY: 'auto' },
};

/** Lists the errors that the table of wrong rows does not show. */
function ImportErrors({
  report,
  others,
}: {
  report: ImportReport;
  others: ImportReport['errors'];
}) {
  const { message, errors, created } = report;
  const advice =
    others.length < errors.length
      ? 'Correct the cells below, leave a row out, or replace the file. A record that is here already is changed on its own page.'
      : 'Correct the columns above, or put the file right and replace it.';

  return (
    <Alert severity="error" sx={errorList}>
      <strong>{message}.</strong>{' '}
      {created > 0 ? `${formatCount(created, 'row')} went in before that.` : advice}
      {others.length > 0 && (
        <ul aria-label="Errors" tabIndex={0}>
          {others.map((error, index) => (
            <li key={index}>
              Row {error.row}: {error.message}
            </li>
          ))}
        </ul>
      )}
    </Alert>
  );
}

function Readiness({ resource, report }: { resource: ImportKind; report: ImportReport }) {
  const { created, unchanged, summary } = report;

  return (
    <Alert severity={created > 0 ? 'success' : 'info'} role="status">
      <strong>
        {created > 0 ? `${countOf(created, resource)} ready to import.` : 'There is nothing new.'}
      </strong>{' '}
      {unchanged > 0 && `Already here and unchanged: ${countOf(unchanged, resource)}. `}
      {summary && created > 0 && 'Check the totals below against your sheet.'}
    </Alert>
  );
}

interface CheckCardProps {
  resource: ImportKind;
  fields: ImportField[];
  job: ImportJob;
}

const messages = { display: 'grid', gap: 1.5, p: { xs: 2, sm: 2.5 }, overflowWrap: 'anywhere' };

function CheckResult({ resource, fields, job, report }: CheckCardProps & { report: ImportReport }) {
  const { errors, preview = [], summary, created, unchanged } = report;
  const nameOf = headerNames(fields, job.choices.corrections);
  const inTable = new Set(preview.map(({ row }) => row));
  const others = errors.filter(({ row }) => !inTable.has(row));

  return (
    <>
      <Box sx={messages}>
        {errors.length === 0 && <Readiness resource={resource} report={report} />}
        {errors.length > 0 && !report.questions && <ImportErrors report={report} others={others} />}
        <Questions report={report} fields={fields} job={job} />
        {summary && <RentRollTotals summary={summary} />}
        <Warnings warnings={report.warnings} />
        <Corrections job={job} nameOf={nameOf} />
      </Box>
      {others.length < errors.length ? (
        <WrongRows report={report} nameOf={nameOf} job={job} />
      ) : (
        <PreviewTable report={report} rows={preview} nameOf={nameOf} />
      )}
      {errors.length === 0 && created + unchanged > preview.length && (
        <Typography variant="body2" color="textSecondary" sx={{ px: 2.5, py: 1.5 }}>
          The first {preview.length} of {formatNumber(created + unchanged)} rows
        </Typography>
      )}
    </>
  );
}

export function CheckCard(props: CheckCardProps) {
  const { resource, job } = props;
  // After a failure, the report may be of other choices.
  const report = (job.busy ?? job.failure) ? undefined : job.report;
  const action = report?.errors.length === 0 && report.created > 0 && (
    <Button variant="contained" onClick={() => job.start()}>
      Import {countOf(report.created, resource)}
    </Button>
  );

  return (
    <DetailCard
      title={`${resource === 'rent-roll' ? 4 : 3}. Check and Import`}
      action={action}
      flush
    >
      {report ? (
        <CheckResult {...props} report={report} />
      ) : (
        <Box sx={messages}>
          {job.busy ? (
            <Progress {...job} />
          ) : (
            <Alert
              severity="error"
              action={
                <Button color="inherit" size="small" onClick={() => job.change({})}>
                  Check Again
                </Button>
              }
            >
              {job.failure}
            </Alert>
          )}
        </Box>
      )}
    </DetailCard>
  );
}
