import { useWatch } from 'react-hook-form';
import { COMMAND_FIELDS } from '../../../api/generated/command-fields';
import type { Service } from '../../../api/generated/types';
import type { Values } from '../../../api/own-changes';
import { useCommandPreview } from '../../../records/commands/CommandPreviewPanel';
import { ServerPreviewPanel } from '../../../records/commands/PreviewPanel';
import { EditDialog } from '../../../records/form/RecordDialog';
import type { RecordProps } from '../../../records/registry/definitions';
import { FormSection } from '../../../ui/form/FormSection';
import { SecondaryText } from '../../../ui/TwoLines';
import { RoomInput, TitleInputs, ScheduleSections } from './ServiceInputs';

const asText = (value: unknown) => JSON.stringify(value === '' ? null : (value ?? null));

function EffectOnVisits({ service }: { service: Service }) {
  const values = useWatch<Values>();
  const changes = Object.keys(COMMAND_FIELDS.CorrectService)
    .filter((name) => asText(values[name]) !== asText(Reflect.get(service, name)))
    .map((name) => [name, values[name] ?? null]);
  const body = changes.length > 0 ? (Object.fromEntries(changes) as object) : null;
  const preview = useCommandPreview(`services/${service.id}/correct`, body);

  return (
    <ServerPreviewPanel title="What this will do" preview={preview}>
      {({ warnings }) => (
        <>
          {warnings.map((warning) => (
            <div key={warning}>{warning}.</div>
          ))}
          {warnings.length === 0 && <div>No upcoming visit is changed or withdrawn.</div>}
          <SecondaryText>
            Visits that have begun or are overdue stay as they are, and so does anything that was
            changed on a visit by hand.
          </SecondaryText>
        </>
      )}
    </ServerPreviewPanel>
  );
}

export default function ServiceEdit(props: RecordProps<'services'>) {
  const service = props.record;
  return (
    <EditDialog {...props} initialValues={service}>
      <FormSection title="What and Where">
        <TitleInputs />
        <RoomInput propertyId={service.property_id} />
      </FormSection>
      <ScheduleSections>
        <EffectOnVisits service={service} />
      </ScheduleSections>
    </EditDialog>
  );
}
