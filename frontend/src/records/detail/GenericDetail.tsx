import { termName } from '../../../../common/terms';
import type { ResourceName } from '../../api/metadata';
import { Badge } from '../../ui/Badge';
import { Fact, FactsCard } from '../../ui/cards/Facts';
import { fieldValue, shownFieldsOf } from '../fields/generic-fields';
import { renderValue } from '../fields/view-fields';
import type { RecordProps } from '../registry/definitions';
import { numberOf, resourceOf } from '../registry/registry';
import { DetailPage } from './DetailPage';
import { RecordActions } from './RecordActions';

/** The page of a record whose resource has none of its own. */
export default function GenericDetail<Name extends ResourceName>(props: RecordProps<Name>) {
  const { resource, record } = props;
  const { singular, formatDate, nameOf } = resourceOf(resource);
  const status = fieldValue(record, 'status');
  const number = numberOf(resource, record);
  const name = nameOf?.(record) ?? fieldValue(record, 'title') ?? fieldValue(record, 'name');

  return (
    <DetailPage
      {...(typeof name === 'string'
        ? { title: name, subtitle: number }
        : { title: number ?? singular })}
      badge={typeof status === 'string' && <Badge tone="brand">{termName(status)}</Badge>}
      actions={<RecordActions {...props} />}
    >
      <FactsCard title={`${singular} Details`}>
        {shownFieldsOf(resource).map(([source, field]) => (
          <Fact
            key={source}
            label={field.label}
            value={renderValue(field, fieldValue(record, source), formatDate)}
            wide={field.multiline}
          />
        ))}
      </FactsCard>
    </DetailPage>
  );
}
