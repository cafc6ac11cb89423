import Search from '@mui/icons-material/Search';
import SearchOff from '@mui/icons-material/SearchOff';
import { Box, Chip, OutlinedInput } from '@mui/material';
import { useSearchParams } from 'react-router';
import { formatMonth, type Month } from '../../../../../common/months';
import { REPORT_TITLES } from '../../../../../common/reports';
import { MAX_SEARCH_LENGTH } from '../../../../../common/search';
import { LoadFailure } from '../../../records/LoadFailure';
import { labelAndIconOf } from '../../../records/registry/registry';
import { KeyFigure, KeyFigures } from '../../../ui/cards/KeyFigures';
import { EmptyState } from '../../../ui/EmptyState';
import { LinkButton } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { DataTable } from '../../../ui/table/DataTable';
import { Pager } from '../../../ui/table/Pager';
import { SkeletonRows } from '../../../ui/table/SkeletonRows';
import { type Paging, usePaging } from './paging';
import type { Report } from './report';
import type { ReportQuery } from './report-query';
import { ReportNotes } from './ReportNotes';
import { REPORTS, type TableName } from './reports';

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
        <LinkButton variant="outlined" color="inherit" to={pathTo(page)}>
          Go to {labelAndIconOf(page).label}
        </LinkButton>
      }
    />
  );
}

function Toolbar({ noun, list, month }: { noun: string; list: Paging; month: Month }) {
  const [, setSearchParams] = useSearchParams();
  const clearFilters = () => setSearchParams({ month });

  return (
    <Box role="search" sx={toolbar}>
      <OutlinedInput
        type="search"
        size="small"
        placeholder={`Search ${noun}...`}
        value={list.search}
        onChange={(event) => list.setSearch(event.target.value)}
        startAdornment={<Search fontSize="small" color="action" sx={{ mr: 1 }} />}
        inputProps={{ 'aria-label': 'Search', maxLength: MAX_SEARCH_LENGTH }}
        sx={{ flex: { xs: '1 1 100%', sm: '0 1 340px' } }}
      />
      {list.urlFilters.map(({ key, labelFrom }) => {
        const chosen = labelFrom(list.result?.rows[0]);
        const label = chosen ? `${chosen} only` : 'Show all';
        return <Chip key={key} label={label} onClick={clearFilters} onDelete={clearFilters} />;
      })}
      {list.query.from && (
        <Chip
          label={`${formatMonth(list.query.from)} to ${formatMonth(month)}`}
          onClick={clearFilters}
          onDelete={clearFilters}
        />
      )}
    </Box>
  );
}

interface ReportTableProps {
  name: TableName;
  month: Month;
  reportQuery: ReportQuery;
}

/** One page of the rows at a time. The totals are of all that match. */
export function ReportTable({ name, month, reportQuery }: ReportTableProps) {
  const report = REPORTS[name];
  const list = usePaging(name, month, reportQuery);
  const { result, error } = list;

  if (list.isFirstLoad) return <SkeletonRows />;
  if (result?.total === 0 && list.isUnfiltered) return <EmptyMonth report={report} month={month} />;

  function content() {
    if (!result)
      return error ? <LoadFailure error={error} onRetry={list.refetch} /> : <SkeletonRows />;
    if (result.total === 0) {
      return <EmptyState icon={SearchOff} title={`No ${report.noun} match your filters.`} />;
    }

    return (
      <>
        <DataTable
          label={REPORT_TITLES[name]}
          table={report.table(month)}
          rows={result.rows}
          sorting={list.sorting}
          totals={result.totals}
        />
        <Pager noun={report.noun} total={result.total} {...list.pages} />
      </>
    );
  }

  return (
    <>
      {result && (
        <KeyFigures>
          {Object.entries(report.headlines(result.totals)).map(([label, value]) => (
            <KeyFigure key={label} label={label} value={value} />
          ))}
        </KeyFigures>
      )}
      <ReportNotes name={name} month={month} note={report.note} />
      <Toolbar noun={report.noun} list={list} month={month} />
      {content()}
    </>
  );
}
