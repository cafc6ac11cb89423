import type { BankLine } from '../../api/generated/types';
import { DetailPage } from '../../records/detail/DetailPage';
import { viewFields } from '../../records/fields/view-fields';
import type { RecordProps } from '../../records/registry/definitions';
import { DetailCard } from '../../ui/cards/DetailCard';
import { Fact, FactsCard } from '../../ui/cards/Facts';
import { PageLink } from '../../ui/links';
import { pathToFiltered } from '../../ui/paths';
import { MoneyBadge } from '../billing/shared/MoneyBadge';
import { DecisionDialogs } from './DecisionDialogs';
import { useDecisions } from './decisions';
import { LineActions } from './LineActions';
import { LineNotes } from './LineNotes';
import { LineOutcome } from './LineOutcome';
import { SignedAmount } from './LineSummary';

const { Field } = viewFields('bank-lines');

function StatementCard({ line }: { line: BankLine }) {
  const others = pathToFiltered('bank-lines', { statement_id: line.statement_id });

  return (
    <FactsCard title="On the Statement">
      <Field record={line} source="amount" value={<SignedAmount dollars={line.amount} />} />
      <Field record={line} source="date" />
      <Field record={line} source="description" wide />
      <Field record={line} source="bank_account" />
      <Fact label="Statement" value={<PageLink to={others}>View its lines</PageLink>} />
    </FactsCard>
  );
}

export default function BankLineDetail({ record: line }: RecordProps<'bank-lines'>) {
  const decisions = useDecisions();
  return (
    <DetailPage
      title={line.description || 'Bank Line'}
      subtitle={line.line_number}
      badge={<MoneyBadge status={line.status} />}
      actions={<LineActions line={line} decisions={decisions} keys="none" />}
      notice={<DecisionDialogs decisions={decisions} />}
      aside={<StatementCard line={line} />}
    >
      <LineNotes lines={[line]} />
      <DetailCard title="In the Books">
        <LineOutcome line={line} decisions={decisions} keys="none" />
      </DetailCard>
    </DetailPage>
  );
}
