import { Alert, Box, Button, LinearProgress, Typography } from '@mui/material';
import type { Importable } from '../../../../common/imports';
import type { ImportReport } from '../../api/generated/types';
import { useIsPhone } from '../../ui/breakpoints';
import { DetailCard } from '../../ui/cards/DetailCard';
import { formatCount, formatNumber } from '../../ui/format';
import { countOf } from './kinds';
import { PreviewTable } from './PreviewTable';
import type { ImportState } from './use-import';
import { Warnings } from './Warnings';

const MAX_LISTED_ERRORS = 20;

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

/**
 * Lists the errors that the preview table does not show. A phone lists them all, since the table
 * scrolls there.
 */
function ImportErrors({
  report: { message, errors, created, preview = [] },
}: {
  report: ImportReport;
}) {
  const isPhone = useIsPhone();
  const shown = new Set(isPhone ? [] : preview.map(({ row }) => row));
  const others = errors.filter(({ row }) => !shown.has(row));

  return (
    <Alert severity="error" sx={{ '& ul': { m: 0, mt: 0.5, pl: 2.5 } }}>
      <strong>{message}.</strong>{' '}
      {created > 0
        ? `${formatCount(created, 'row')} went in before that.`
        : 'Correct the columns above, or put the file right and replace it.'}
      {others.length > 0 && (
        <ul>
          {others.slice(0, MAX_LISTED_ERRORS).map((error, index) => (
            <li key={index}>
              Row {error.row}: {error.message}
            </li>
          ))}
          {others.length > MAX_LISTED_ERRORS && (
            <li>and {formatNumber(others.length - MAX_LISTED_ERRORS)} more</li>
          )}
        </ul>
      )}
    </Alert>
  );
}

function CheckResult({ resource, report }: { resource: Importable; report: ImportReport }) {
  const { created, unchanged, errors } = report;
  if (errors.length > 0) return <ImportErrors report={report} />;

  return (
    <Alert severity={created > 0 ? 'success' : 'info'} role="status">
      <strong>
        {created > 0 ? `${countOf(created, resource)} ready to import.` : 'There is nothing new.'}
      </strong>{' '}
      {unchanged > 0 && `Already here and unchanged: ${countOf(unchanged, resource)}.`}
    </Alert>
  );
}

interface CheckCardProps {
  resource: Importable;
  job: ImportState;
  onImport: () => void;
}

export function CheckCard({ resource, job, onImport }: CheckCardProps) {
  const report = job.busy ? undefined : job.report;
  const action = report?.errors.length === 0 && report.created > 0 && (
    <Button variant="contained" onClick={onImport}>
      Import {countOf(report.created, resource)}
    </Button>
  );

  return (
    <DetailCard title="3. Check and Import" action={action} flush>
      <Box sx={{ display: 'grid', gap: 1.5, p: { xs: 2, sm: 2.5 }, overflowWrap: 'anywhere' }}>
        {report ? <CheckResult resource={resource} report={report} /> : <Progress {...job} />}
        {report && <Warnings warnings={report.warnings} />}
      </Box>
      {report && <PreviewTable report={report} />}
    </DetailCard>
  );
}
