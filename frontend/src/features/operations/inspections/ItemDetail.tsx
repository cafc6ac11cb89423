import { DetailPage } from '../../../records/detail/DetailPage';
import { viewFields } from '../../../records/fields/view-fields';
import { LinkFact } from '../../../records/links/RecordLink';
import type { RecordProps } from '../../../records/registry/definitions';
import { FactsCard } from '../../../ui/cards/Facts';
import { LinkButton } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { ConditionBadge } from './ConditionChoice';

const { Field } = viewFields('inspection-items');

/** Where search and the Audit Log lead. An item is changed on its inspection's page. */
export default function ItemDetail({ record: item }: RecordProps<'inspection-items'>) {
  const { inspection, asset } = item;

  return (
    <DetailPage
      title={item.name}
      subtitle={`${inspection.label} ${inspection.display_id}`}
      badge={item.checked && <ConditionBadge condition={item.condition} />}
      actions={
        <LinkButton to={pathTo('inspections', inspection.id)} variant="contained">
          Open Inspection
        </LinkButton>
      }
    >
      <FactsCard title="Finding">
        {asset && <LinkFact label="Asset" page="assets" id={asset.id} value={asset.display_id} />}
        <Field record={item} source="amount" />
        <Field record={item} source="notes" wide />
      </FactsCard>
    </DetailPage>
  );
}
