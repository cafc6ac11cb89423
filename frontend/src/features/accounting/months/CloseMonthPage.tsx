import { Card, Skeleton } from '@mui/material';
import { useNavigate, useParams } from 'react-router';
import { formatMonth, isMonth, shiftMonth } from '../../../../../common/months';
import type { MonthWithChecklist } from '../../../api/generated/types';
import { useAllRecords, useJson } from '../../../api/reads';
import { NotFoundPage } from '../../../public/NotFoundPage';
import { useClosedThrough } from '../../../records/closed-months';
import { thisMonth } from '../../../records/list/months';
import { LoadFailure } from '../../../records/LoadFailure';
import { DetailColumns } from '../../../ui/cards/DetailColumns';
import { ChoiceSelect } from '../../../ui/ChoiceSelect';
import { PageHeader } from '../../../ui/PageHeader';
import { pathTo } from '../../../ui/paths';
import { MonthCards } from './MonthCards';
import { MonthList } from './MonthList';
import { StatementsCard } from './StatementsCard';

function subtitleOf(closed: string | null | undefined): string {
  return closed
    ? `The books are closed through ${formatMonth(closed)}.`
    : 'Close a month once it is complete, and its figures stay as you reported them.';
}

function ChosenMonth({ month }: { month: string }) {
  const { data, error, refetch } = useJson<MonthWithChecklist>(`months/${month}`);

  if (data) return <MonthCards view={data} />;
  if (!error) return <Skeleton variant="rounded" height={480} />;
  return (
    <Card>
      <LoadFailure error={error} onRetry={refetch} />
    </Card>
  );
}

/** Opens on the month that has just ended, which is the one to close. */
export default function CloseMonthPage() {
  const { month = shiftMonth(thisMonth(), -1) } = useParams();
  const { data: months = [] } = useAllRecords('months', {}, { sortBy: 'month', order: 'DESC' });
  const closed = useClosedThrough();
  const navigate = useNavigate();
  if (!isMonth(month)) return <NotFoundPage embedded />;

  const choices = [...new Set([month, ...months.map(({ id }) => id)])]
    .sort()
    .reverse()
    .map((id) => ({ id, name: formatMonth(id) }));
  const choose = (id: string) => void navigate(pathTo('months', id));

  return (
    <>
      <PageHeader
        title="Close Month"
        subtitle={subtitleOf(closed)}
        actions={<ChoiceSelect label="Month" value={month} choices={choices} onChange={choose} />}
      />
      <DetailColumns aside={<MonthList months={months} chosen={month} />}>
        <ChosenMonth month={month} />
        <StatementsCard month={month} />
      </DetailColumns>
    </>
  );
}
