import { Button } from '@mui/material';
import { lazy, type ReactNode } from 'react';
import { termName } from '../../../../common/terms';
import { ROUTES } from '../../api/generated/routes';
import type { ActionName, ResourceName } from '../../api/metadata';
import { useOpenDialog } from '../../ui/dialogs/DialogHost';
import { EditButton } from '../form/form-buttons';
import type { RecordProps } from '../registry/definitions';
import { numberOf, resourceOf } from '../registry/registry';
import { DeleteButton } from './DeleteButton';
import type { WorkflowWording } from './WorkflowDialog';

const WorkflowDialog = lazy(() => import('./WorkflowDialog'));

const STANDARD_ACTIONS = ['edit', 'delete'];

interface WorkflowAction extends Partial<WorkflowWording> {
  icon?: ReactNode;
  /** Replaces the generic dialog. */
  dialog?: ReactNode;
}

interface RecordActionsProps<Name extends ResourceName> extends RecordProps<Name> {
  /** Overrides for the workflow's buttons and dialogs, by action. */
  workflow?: Partial<Record<ActionName<Name>, WorkflowAction>>;
  /** What deleting does, where it does more than remove the record. */
  deletion?: string;
}

/** A button for each action that the server says is available now, and then Edit and Delete. */
export function RecordActions<Name extends ResourceName>(props: RecordActionsProps<Name>) {
  const { resource, record } = props;
  const overrides: Partial<Record<string, WorkflowAction>> = props.workflow ?? {};
  const state: { id: string; version?: number; available_actions?: string[] } = record;
  const name = numberOf(resource, record) ?? resourceOf(resource).singular;
  // A record without a workflow lists nothing, and is never locked.
  const available = state.available_actions ?? STANDARD_ACTIONS;
  const openDialog = useOpenDialog();

  function workflowButton(action: string, index: number) {
    const { icon, dialog, ...wording } = overrides[action] ?? {};
    const label = wording.label ?? termName(action.replaceAll('-', '_'));
    const generic = (
      <WorkflowDialog {...{ resource, action, name, label, ...wording }} record={state} />
    );
    return (
      <Button
        key={action}
        {...(index === 0 ? { variant: 'contained' } : { variant: 'outlined', color: 'inherit' })}
        startIcon={icon}
        onClick={() => openDialog(dialog ?? generic)}
      >
        {label}
      </Button>
    );
  }

  return (
    <>
      {available.filter((action) => !STANDARD_ACTIONS.includes(action)).map(workflowButton)}
      {available.includes('edit') && ROUTES[resource].edit && (
        <EditButton resource={resource} record={record} />
      )}
      {available.includes('delete') && resourceOf(resource).isDeletable && (
        <DeleteButton resource={resource} record={record} explanation={props.deletion} />
      )}
    </>
  );
}
