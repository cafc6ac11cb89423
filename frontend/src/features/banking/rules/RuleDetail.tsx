import { DetailPage } from '../../../records/detail/DetailPage';
import { RecordActions } from '../../../records/detail/RecordActions';
import { viewFields } from '../../../records/fields/view-fields';
import type { RecordProps } from '../../../records/registry/definitions';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { describeChoice, describeDirection } from './rule-text';

const { Field } = viewFields('bank-rules');

export default function RuleDetail({ resource, record: rule }: RecordProps<'bank-rules'>) {
  return (
    <DetailPage
      title={rule.description}
      subtitle={rule.rule_number}
      actions={<RecordActions resource={resource} record={rule} />}
    >
      <FactsCard title="Rule">
        <Field record={rule} source="description" label="Lines With These Words" wide />
        <Field record={rule} source="direction" value={describeDirection(rule.direction)} />
        <Fact label="Suggests" value={describeChoice(rule)} />
      </FactsCard>
    </DetailPage>
  );
}
