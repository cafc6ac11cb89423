import { Typography } from '@mui/material';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import type { RecordProps } from '../../../records/registry/definitions';
import { RecordLink } from '../../../records/links/RecordLink';
import { numberOf } from '../../../records/registry/registry';
import { CardNote, DetailCard } from '../../../ui/cards/DetailCard';
import { SecondaryText } from '../../../ui/TwoLines';
import { useHasRecords } from './has-records';

const Input = inputFor('SetBillRenovation');

export const EFFECTS_OF_MOVING = {
  bills: "It then counts in the renovation's budget. Its account and the books stay as they are.",
  procurements:
    "It then counts in the renovation's budget, with the bills of its deliveries. The books stay as they are.",
};

type Props = RecordProps<keyof typeof EFFECTS_OF_MOVING>;

function SetRenovationDialog({ resource, record }: Props) {
  const number = numberOf(resource, record);
  const send = useCommand(`${resource}/${record.id}/set-renovation`);

  return (
    <FormDialog
      narrow
      title={`Renovation of ${number}`}
      failureMessage={`Failed to update ${number}.`}
      successMessage={`${number} updated`}
      initialValues={{ renovation_id: record.renovation_id }}
      save={send}
    >
      <Input
        source="renovation_id"
        autoFocus
        hint="Clear this to take it out of its renovation"
        picker={{ filter: { property_id: record.property_id ?? '' } }}
      />
      <Typography>{EFFECTS_OF_MOVING[resource]}</Typography>
    </FormDialog>
  );
}

/** The renovation of a bill or an order. It shows only where the property has one to move it to. */
export function RenovationCard({ isFixed, ...props }: Props & { isFixed?: boolean }) {
  const { renovation, property_id } = props.record;
  const canMove = useHasRecords('renovations', { property_id }) && !isFixed;
  if (!renovation && !canMove) return null;

  const button = (
    <ActionButton
      action="edit"
      resource={props.resource}
      variant="text"
      color="primary"
      size="small"
      dialog={<SetRenovationDialog {...props} />}
    >
      {renovation ? 'Change' : 'Choose'}
    </ActionButton>
  );
  return (
    <DetailCard title="Renovation" action={canMove && button}>
      {renovation ? (
        <>
          <RecordLink page="renovations" id={renovation.id}>
            {renovation.label}
          </RecordLink>
          <SecondaryText>{renovation.display_id}</SecondaryText>
        </>
      ) : (
        <CardNote>It is not part of a renovation.</CardNote>
      )}
    </DetailCard>
  );
}
