import { DetailPage } from '../../../records/detail/DetailPage';
import { RecordActions } from '../../../records/detail/RecordActions';
import { viewFields } from '../../../records/fields/view-fields';
import type { RecordProps } from '../../../records/registry/definitions';
import { Badge } from '../../../ui/Badge';
import { FactsCard } from '../../../ui/cards/Facts';

const { Field } = viewFields('added-accounts');

const WORKFLOW = {
  retire: {
    description:
      'It is no longer offered for bills and bank lines. Its entries stay in the books, and its recurring bills stop.',
  },
  reactivate: { description: 'It is offered for bills and bank lines again.' },
};

export default function AccountDetail(props: RecordProps<'added-accounts'>) {
  const { record: account } = props;

  return (
    <DetailPage
      title={account.name}
      subtitle={account.account_id}
      badge={account.status === 'retired' && <Badge tone="grey">Retired</Badge>}
      actions={<RecordActions {...props} workflow={WORKFLOW} />}
    >
      <FactsCard title="Account Details">
        <Field record={account} source="code" />
        <Field record={account} source="type" />
        <Field record={account} source="xero_code" />
      </FactsCard>
    </DetailPage>
  );
}
