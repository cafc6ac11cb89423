import type { BankRule } from '../../../api/generated/types';
import { bulkDelete } from '../../../records/bulk/bulk-actions';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import type { TableLayout } from '../../../ui/table/table';
import { describeChoice, describeDirection } from './rule-text';

const { column, numberColumn } = viewFields('bank-rules');

const TABLE: TableLayout<BankRule> = {
  columns: [
    numberColumn('rule_number'),
    column('description'),
    column('direction', { render: ({ direction }) => describeDirection(direction) }),
    { label: 'Suggests', render: describeChoice },
  ],
  summary: (rule) => ({
    title: rule.description,
    details: [describeDirection(rule.direction), describeChoice(rule)],
  }),
};

export default function RuleList() {
  return (
    <ListPage
      resource="bank-rules"
      table={TABLE}
      sort={{ field: 'description', order: 'ASC' }}
      bulkActions={[bulkDelete('bank-rules')]}
      emptyHint="When you categorise a line, tick “Suggest this for similar lines”. A rule only suggests, and never posts by itself."
    />
  );
}
