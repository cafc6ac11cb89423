import Search from '@mui/icons-material/Search';
import SearchOff from '@mui/icons-material/SearchOff';
import { Box, Button, Chip, OutlinedInput } from '@mui/material';
import { Link, useSearchParams } from 'react-router';
import { formatMonth, type Month } from '../../../common/months';
import { REPORT_TITLES, type ReportName } from '../../../common/reports';
import { LONGEST_SEARCH } from '../../../common/search';
import { Figure, Figures } from '../money/Figures';
import { pathTo } from '../paths';
import { EmptyState } from '../shared/EmptyState';
import { Pager } from '../shared/list/ListFooter';
import { RecordTable } from '../shared/list/RecordTable';
import { SkeletonRows } from '../shared/list/SkeletonRows';
import { LoadFailure } from '../shared/LoadFailure';
import { looksOf } from '../shell/resource-looks';
import type { Asked } from './asked';
import { usePaging, type Paging } from './paging';
import type { Report } from './report';
import { ReportNotes } from './ReportNotes';
import { REPORTS } from './reports';

const toolbar = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 1.25,
  px: { xs: 2, sm: 2.5 },
  py: 1.5,
  borderBlock: '1px solid var(--line)',
};

function EmptyMonth({ report, month }: { report: Report; month: Month }) {
  const { hint, page } = report.empty;

  return (
    <EmptyState
      icon={report.icon}
      title={`No ${report.noun} in ${formatMonth(month)}.`}
      hint={hint}
      action={
        <Button variant="outlined" color="inherit" component={Link} to={pathTo(page)}>
          Go to {looksOf(page).label}
        </Button>
      }
    />
  );
}

function Toolbar({ noun, list, month }: { noun: string; list: Paging; month: Month }) {
  const [, setAddress] = useSearchParams();
  const widen = () => setAddress({ month });

  return (
    <Box role="search" sx={toolbar}>
      <OutlinedInput
        type="search"
        size="small"
        placeholder={`Search ${noun}...`}
        value={list.search}
        onChange={(event) => list.setSearch(event.target.value)}
        startAdornment={<Search fontSize="small" color="action" sx={{ mr: 1 }} />}
        inputProps={{ 'aria-label': 'Search', maxLength: LONGEST_SEARCH }}
        sx={{ flex: { xs: '1 1 100%', sm: '0 1 340px' } }}
      />
      {list.narrowings.map(({ key, nameBy }) => {
        const chosen = nameBy(list.found?.rows[0]);
        const label = chosen ? `${chosen} only` : 'Show all';
        return <Chip key={key} label={label} onClick={widen} onDelete={widen} />;
      })}
    </Box>
  );
}

interface ReportTableProps {
  name: ReportName;
  month: Month;
  asked: Asked;
}

/** One page of the rows at a time. The totals are of all that match. */
export function ReportTable({ name, month, asked }: ReportTableProps) {
  const report = REPORTS[name];
  const list = usePaging(name, month, asked);
  const { found, error } = list;

  if (list.isOpening) return <SkeletonRows />;
  if (found?.total === 0 && list.isWhole) return <EmptyMonth report={report} month={month} />;

  function content() {
    if (!found)
      return error ? <LoadFailure error={error} onRetry={list.refetch} /> : <SkeletonRows />;
    if (found.total === 0) {
      return <EmptyState icon={SearchOff} title={`No ${report.noun} match your filters.`} />;
    }

    return (
      <>
        <RecordTable
          label={REPORT_TITLES[name]}
          table={report.table(month)}
          rows={found.rows}
          sorting={list.sorting}
          totals={found.totals}
        />
        <Pager noun={report.noun} total={found.total} {...list.pages} />
      </>
    );
  }

  return (
    <>
      {found && (
        <Figures>
          {Object.entries(report.headlines(found.totals)).map(([label, value]) => (
            <Figure key={label} label={label} value={value} />
          ))}
        </Figures>
      )}
      <ReportNotes name={name} month={month} />
      <Toolbar noun={report.noun} list={list} month={month} />
      {content()}
    </>
  );
}
