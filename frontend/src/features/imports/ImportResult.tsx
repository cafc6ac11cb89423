import TaskAlt from '@mui/icons-material/TaskAltOutlined';
import { Box, Button, Card } from '@mui/material';
import { IMPORTABLE, type ImportKind } from '../../../../common/imports';
import { formatMonth } from '../../../../common/months';
import { capitalise } from '../../../../common/terms';
import type { ImportReport } from '../../api/generated/types';
import { pathToImport } from '../../records/list/ImportButton';
import { EmptyState } from '../../ui/EmptyState';
import { joinNonEmpty } from '../../ui/format';
import { LinkButton } from '../../ui/links';
import { pathTo } from '../../ui/paths';
import { RunRentButton } from '../billing/rent-runs/RunRentButton';
import { countOf } from './kinds';
import { useImportRuns } from './RecentImports';
import { RentRollTotals } from './RentRollTotals';
import { UndoImportButton } from './UndoImportButton';
import { Warnings } from './Warnings';

interface ImportResultProps {
  resource: ImportKind;
  report: ImportReport;
  onAgain: () => void;
}

const secondary = { variant: 'outlined', color: 'inherit' } as const;

export function ImportResult({ resource, report, onAgain }: ImportResultProps) {
  const { created, unchanged, warnings, summary } = report;
  const run = useImportRuns().find(({ id }) => id === report.import_id);
  const next = IMPORTABLE.find((_, index) => IMPORTABLE[index - 1] === resource);
  const shownOn = resource === 'charges' || resource === 'rent-roll' ? 'tenancies' : resource;

  const hint = joinNonEmpty(
    ' ',
    unchanged > 0 ? `Already here and unchanged: ${countOf(unchanged, resource)}.` : '',
    summary && `Billing starts with ${formatMonth(summary.bill_from)}.`,
  );
  const actions = (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 1 }}>
      {run && <UndoImportButton run={run} onUndone={onAgain} />}
      <Button {...secondary} onClick={onAgain}>
        Another File
      </Button>
      <LinkButton {...secondary} to={pathTo(shownOn)} autoFocus={!next}>
        View {capitalise(shownOn)}
      </LinkButton>
      {next && (
        <LinkButton variant="contained" to={pathToImport(next)} autoFocus>
          Next: {capitalise(next)}
        </LinkButton>
      )}
      {summary && <RunRentButton month={summary.bill_from} />}
    </Box>
  );

  return (
    <Card role="status">
      <EmptyState
        icon={TaskAlt}
        title={`${countOf(created, resource)} imported`}
        hint={hint}
        action={actions}
      />
      {(summary ?? warnings.length > 0) && (
        <Box
          sx={{
            display: 'grid',
            gap: 1.5,
            p: { xs: 2, sm: 2.5 },
            borderTop: 1,
            borderColor: 'divider',
          }}
        >
          {summary && <RentRollTotals summary={summary} />}
          <Warnings warnings={warnings} />
        </Box>
      )}
    </Card>
  );
}
