import { lazy, type ComponentType, type ReactNode } from 'react';
import type { RecordOf, ResourceName } from '../../api/metadata';
import { ActionButton, type ActionButtonProps } from '../buttons/ActionButton';
import type { CreateProps, RecordProps } from '../registry/definitions';
import { resourceOf } from '../registry/registry';

const loadGenericForm = () => import('./GenericForm');

type ButtonOptions = Omit<ActionButtonProps, 'action' | 'resource' | 'dialog'>;

function createDialog<Name extends ResourceName>(
  resource: Name,
  defaults?: CreateProps['defaults'],
): ReactNode {
  const Dialog = lazy<ComponentType<CreateProps<Name>>>(
    resourceOf(resource).create ?? loadGenericForm,
  );
  return <Dialog resource={resource} defaults={defaults} />;
}

export function editDialog<Name extends ResourceName>(
  resource: Name,
  record: RecordOf<Name>,
): ReactNode {
  const Dialog = lazy<ComponentType<RecordProps<Name>>>(
    resourceOf(resource).edit ?? loadGenericForm,
  );
  return <Dialog resource={resource} record={record} />;
}

/** Opens a resource's create dialog. With `defaults`, it is the small button of a card. */
export function CreateButton(props: CreateProps & ButtonOptions) {
  const { resource, defaults, children, ...button } = props;
  const { singular, createLabel = `New ${singular}` } = resourceOf(resource);
  return (
    <ActionButton
      action="create"
      resource={resource}
      dialog={createDialog(resource, defaults)}
      {...(defaults && { variant: 'text', size: 'small' })}
      {...button}
    >
      {children ?? createLabel}
    </ActionButton>
  );
}

export function EditButton<Name extends ResourceName>(props: RecordProps<Name> & ButtonOptions) {
  const { resource, record, children, ...button } = props;
  return (
    <ActionButton
      action="edit"
      resource={resource}
      dialog={editDialog(resource, record)}
      {...button}
    >
      {children ?? `Edit ${resourceOf(resource).singular}`}
    </ActionButton>
  );
}
