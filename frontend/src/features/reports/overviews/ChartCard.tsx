import BarChart from '@mui/icons-material/BarChartOutlined';
import TableRows from '@mui/icons-material/TableRowsOutlined';
import { Box, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { CardNote, DetailCard } from '../../../ui/cards/DetailCard';
import { PageLink } from '../../../ui/links';
import { DataTable } from '../../../ui/table/DataTable';
import type { TableLayout } from '../../../ui/table/table';

interface ChartCardProps<Row> {
  title: string;
  table: TableLayout<Row>;
  rows: Row[];
  /** A message that replaces a chart with no data. */
  empty?: string | false;
  children: ReactNode;
}

type View = 'chart' | 'table';

/** A chart with a toggle that shows the same numbers as a table. */
export function ChartCard<Row extends object>(props: ChartCardProps<Row>) {
  const { title, table, rows, empty, children } = props;
  const [view, setView] = useState<View>('chart');

  if (empty) {
    return (
      <DetailCard title={title}>
        <CardNote>{empty}</CardNote>
      </DetailCard>
    );
  }

  const views = (
    <ToggleButtonGroup
      exclusive
      size="small"
      aria-label={`View of ${title}`}
      value={view}
      onChange={(_, chosen: View | null) => chosen && setView(chosen)}
      sx={{ '& button': { px: 1, py: 0.5 } }}
    >
      <ToggleButton value="chart" title="Chart">
        <BarChart sx={{ fontSize: 18 }} />
      </ToggleButton>
      <ToggleButton value="table" title="Table">
        <TableRows sx={{ fontSize: 18 }} />
      </ToggleButton>
    </ToggleButtonGroup>
  );

  return (
    <DetailCard title={title} action={views} flush={view === 'table'}>
      {view === 'chart' ? (
        children
      ) : (
        <Box sx={{ maxHeight: 600, overflowY: 'auto' }}>
          <DataTable label={title} table={table} rows={rows} />
        </Box>
      )}
    </DetailCard>
  );
}

/** A link at the foot of a card that shows only its first few rows. */
export function SeeAll({ to, children }: { to: string; children: ReactNode }) {
  return (
    <PageLink to={to} variant="body2" sx={{ display: 'inline-block', mt: 1.5 }}>
      {children}
    </PageLink>
  );
}
