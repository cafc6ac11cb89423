import TaskAlt from '@mui/icons-material/TaskAltOutlined';
import { Box, Button, Card } from '@mui/material';
import { Link } from 'react-router';
import { IMPORTABLE, type Importable } from '../../../common/imports';
import { capitalise } from '../../../common/terms';
import type { ImportReport } from '../api/records';
import { pathTo } from '../paths';
import { EmptyState } from '../shared/EmptyState';
import { pathToImport } from './ImportButton';
import { counted } from './kinds';
import { Warnings } from './Warnings';

interface SummaryProps {
  resource: Importable;
  report: ImportReport;
  onAgain: () => void;
}

const quiet = { variant: 'outlined', color: 'inherit' } as const;

export function Summary({ resource, report, onAgain }: SummaryProps) {
  const { created, unchanged, warnings } = report;
  const next = IMPORTABLE[IMPORTABLE.indexOf(resource) + 1];

  const actions = (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 1 }}>
      <Button {...quiet} onClick={onAgain}>
        Another File
      </Button>
      <Button {...quiet} component={Link} to={pathTo(resource)} autoFocus={!next}>
        View {capitalise(resource)}
      </Button>
      {next && (
        <Button variant="contained" component={Link} to={pathToImport(next)} autoFocus>
          Next: {capitalise(next)}
        </Button>
      )}
    </Box>
  );

  return (
    <Card role="status">
      <EmptyState
        icon={TaskAlt}
        title={`${counted(created, resource)} imported`}
        hint={unchanged > 0 ? `Already here and unchanged: ${counted(unchanged, resource)}.` : ''}
        action={actions}
      />
      {warnings.length > 0 && (
        <Box sx={{ p: { xs: 2, sm: 2.5 }, borderTop: 1, borderColor: 'divider' }}>
          <Warnings warnings={warnings} />
        </Box>
      )}
    </Card>
  );
}
