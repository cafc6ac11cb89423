import { Box } from '@mui/material';
import type { ImportRun } from '../../api/generated/types';
import { useJson } from '../../api/reads';
import { Badge } from '../../ui/Badge';
import { DetailCard } from '../../ui/cards/DetailCard';
import { formatInstant, formatList, joinNonEmpty } from '../../ui/format';
import { TwoLines } from '../../ui/TwoLines';
import { titleOf } from './kinds';
import { UndoImportButton } from './UndoImportButton';

const row = {
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: 1.5,
  px: { xs: 2, sm: 2.5 },
  py: 1.25,
  '& + &': { borderTop: 1, borderColor: 'divider' },
};

export const useImportRuns = () => useJson<ImportRun[]>('import-runs').data ?? [];

export function RecentImports() {
  const runs = useImportRuns();
  if (runs.length === 0) return null;

  return (
    <DetailCard title="Recent Imports" flush>
      <Box component="ol" sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {runs.map((run) => (
          <Box key={run.id} component="li" sx={row}>
            <div>
              <TwoLines
                below={joinNonEmpty(' · ', formatInstant(run.imported_at), run.imported_by)}
              >
                {joinNonEmpty(': ', titleOf(run.kind), formatList(run.records))}
              </TwoLines>
            </div>
            {run.records.length > 0 ? (
              <UndoImportButton run={run} size="small" sx={{ flexShrink: 0 }} />
            ) : (
              <Badge tone="grey">Undone</Badge>
            )}
          </Box>
        ))}
      </Box>
    </DetailCard>
  );
}
