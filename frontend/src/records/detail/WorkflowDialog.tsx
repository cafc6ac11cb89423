import { Typography } from '@mui/material';
import { COMMAND_FIELDS } from '../../api/generated/command-fields';
import { ROUTES } from '../../api/generated/routes';
import type { ResourceName } from '../../api/metadata';
import { CommandDialog } from '../commands/CommandDialog';
import { pastTense } from '../commands/past-tense';
import { useCommand } from '../commands/writes';
import { inputFieldsOf } from '../fields/generic-fields';
import { FieldInput } from '../form/FieldInput';
import { FormDialog } from '../form/FormDialog';

export interface WorkflowWording {
  label: string;
  /** What the action will do. */
  description?: string;
  successMessage?: string;
}

interface WorkflowDialogProps extends WorkflowWording {
  resource: ResourceName;
  record: { id: string; version?: number };
  /** What the title calls the record. */
  name: string;
  action: string;
}

/** Asks for the fields of an action's command, or only for confirmation if the command has none. */
export default function WorkflowDialog(props: WorkflowDialogProps) {
  const { resource, record, name, action, label, description } = props;
  const { successMessage = `${name} ${pastTense(action)}` } = props;
  const path = `${resource}/${record.id}/${action}`;
  const send = useCommand(path);
  const command = ROUTES[resource].actions[action];
  const fields = inputFieldsOf(command);
  const version = command && 'version' in COMMAND_FIELDS[command] ? record.version : undefined;
  const dialog = { title: `${label} ${name}?`, successMessage };

  if (fields.length === 0) {
    return (
      <CommandDialog {...dialog} path={path} version={version} confirmLabel={label} color="primary">
        {description}
      </CommandDialog>
    );
  }
  return (
    <FormDialog
      {...dialog}
      narrow
      submitLabel={label}
      failureMessage={`Failed to update ${name}.`}
      initialValues={{ version }}
      save={send}
    >
      {description && <Typography>{description}</Typography>}
      {fields.map(([source, field], index) => (
        <FieldInput key={source} source={source} field={field} autoFocus={index === 0} />
      ))}
    </FormDialog>
  );
}
