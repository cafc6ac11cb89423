import { formatDay } from '../../../../../common/calendar';
import { termName } from '../../../../../common/terms';
import type { AppliedAmount } from '../../../api/generated/types';
import { Amount, amountColumn } from '../../../ui/Amount';
import { CardNote, DetailCard } from '../../../ui/cards/DetailCard';
import { pathTo } from '../../../ui/paths';
import { DataTable } from '../../../ui/table/DataTable';
import type { TableLayout } from '../../../ui/table/table';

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
}

/** Lists the payments of a debt, or the debts that some money has paid. */
export function AppliedCard({ title, rows, empty }: AppliedCardProps) {
  return (
    <DetailCard title={title} flush={rows.length > 0}>
      {rows.length > 0 ? (
        <DataTable label={title} table={APPLIED_TABLE} rows={rows} />
      ) : (
        <CardNote>{empty}</CardNote>
      )}
    </DetailCard>
  );
}
