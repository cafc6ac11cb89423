import { Box } from '@mui/material';
import type { Month } from '../../../../../common/months';
import { REPORT_TITLES, type ReportName } from '../../../../../common/reports';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { LinkButton } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { AccountantFileButton } from '../accountant/AccountantFileButton';

const STATEMENTS: ReportName[] = ['profit-and-loss', 'balance-sheet', 'trial-balance'];

export function StatementsCard({ month }: { month: Month }) {
  return (
    <DetailCard title="Statements">
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        {STATEMENTS.map((name) => (
          <LinkButton
            key={name}
            to={`${pathTo('reports', name)}?month=${month}`}
            variant="outlined"
            color="inherit"
          >
            {REPORT_TITLES[name]}
          </LinkButton>
        ))}
        <AccountantFileButton month={month} />
      </Box>
    </DetailCard>
  );
}
