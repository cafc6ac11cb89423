import { Alert, Typography } from '@mui/material';
import { isDamage } from '../../../../../common/inspections';
import type { Inspection } from '../../../api/generated/types';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { joinNonEmpty } from '../../../ui/format';
import { SaveStatus } from './SaveStatus';
import type { ShownItem } from './unsent';
import { useItems } from './use-items';

const Input = inputFor('CompleteInspection');

// Names such as "Door and lock" would run together in a list with an "and" of its own.
const namesOf = (items: ShownItem[]) =>
  items.map(({ name, area }) => joinNonEmpty(' in ', name, area)).join(', ');

export function CompleteDialog({ inspection }: { inspection: Inspection }) {
  const { id, inspection_number: number } = inspection;
  const { items = [], unsent } = useItems(id);
  const unchecked = items.filter(({ checked }) => !checked);
  const damaged = items.filter(({ checked, condition }) => checked && isDamage(condition));

  return (
    <FormDialog
      narrow
      title={`Complete ${number}?`}
      submitLabel="Complete"
      submitDisabled={unsent.length + unchecked.length > 0}
      successMessage={`${number} completed`}
      failureMessage={`Failed to complete ${number}.`}
      initialValues={{}}
      save={useCommand<Inspection>(`inspections/${id}/complete`)}
    >
      <Typography>
        {damaged.length > 0
          ? `Poor, damaged or missing: ${namesOf(damaged)}.`
          : 'No damage is noted.'}{' '}
        The assets take the conditions that you found.
      </Typography>
      {unchecked.length > 0 && (
        <Alert severity="warning">Still to check: {namesOf(unchecked)}.</Alert>
      )}
      {unsent.length > 0 && (
        <Alert severity="info" icon={false}>
          It can be completed once everything is saved.
          <SaveStatus changes={unsent} />
        </Alert>
      )}
      <Input source="completed_on" hint="Leave it empty, unless it was another day" />
    </FormDialog>
  );
}
