import type { ReactNode } from 'react';
import { formatDay } from '../../../common/calendar';
import { termName } from '../../../common/terms';
import type { AppliedAmount } from '../api/records';
import { pathTo } from '../paths';
import { CardNote, DetailCard } from '../shared/detail/DetailCard';
import { RecordTable } from '../shared/list/RecordTable';
import type { TableLayout } from '../shared/list/table';
import { Amount, amountColumn } from './Amount';

const kindOf = ({ kind }: AppliedAmount) => termName(kind);

const APPLIED_TABLE: TableLayout<AppliedAmount> = {
  linkTo: ({ resource, id }) => pathTo(resource, id),
  columns: [
    { label: 'Number', primary: true, nowrap: true, render: (applied) => applied.reference },
    { label: 'Type', render: kindOf },
    { label: 'Date', nowrap: true, render: (applied) => formatDay(applied.date) },
    amountColumn('Amount', (applied) => applied.amount),
  ],
  summary: (applied) => ({
    title: applied.reference,
    details: [kindOf(applied), formatDay(applied.date)],
    aside: <Amount dollars={applied.amount} strong />,
  }),
};

interface AppliedCardProps {
  title: string;
  rows: AppliedAmount[];
  /** What the card says when there are none. */
  empty: string;
  action?: ReactNode;
}

/** What has paid a debt, or what some money has paid. */
export function AppliedCard({ title, rows, empty, action }: AppliedCardProps) {
  return (
    <DetailCard title={title} action={action} flush={rows.length > 0}>
      {rows.length > 0 ? (
        <RecordTable label={title} table={APPLIED_TABLE} rows={rows} />
      ) : (
        <CardNote>{empty}</CardNote>
      )}
    </DetailCard>
  );
}
