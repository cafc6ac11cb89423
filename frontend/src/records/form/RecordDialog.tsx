import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useNavigate } from 'react-router';
import type { RecordOf, RecordSummary, ResourceName } from '../../api/metadata';
import { pathTo } from '../../ui/paths';
import { useCreateRecord, useUpdateRecord } from '../commands/record-writes';
import type { CreateProps, FormProps, ListProps } from '../registry/definitions';
import { numberOf, resourceOf } from '../registry/registry';
import { FormDialog, type FormDialogProps } from './FormDialog';

const VERBS = {
  Create: { pending: 'Creating...', past: 'created' },
  Enter: { pending: 'Entering...', past: 'entered' },
  Issue: { pending: 'Issuing...', past: 'issued' },
  Record: { pending: 'Recording...', past: 'recorded' },
};

type Overrides<Values, Row> = Partial<
  Omit<FormDialogProps<Values, Row>, 'initialValues' | 'children'>
>;

export interface DialogOptions<Row, Values> extends Overrides<Values, Row> {
  initialValues: Values;
  /** Turns the form's values into the request's body, where the two differ. */
  toBody?: (values: Values) => object | Promise<object>;
  children: ReactNode;
}

interface CreateOptions {
  /** The verb of the submit button and of the messages. */
  verb?: keyof typeof VERBS;
  /** Goes to the new record's page. */
  opensRecord?: boolean;
}

const unchanged = (values: object) => values;

/** Creates a record. Its title and messages follow from the resource, and each can be overridden. */
export function CreateDialog<Name extends ResourceName, Values extends FieldValues>(
  props: CreateProps<Name> & DialogOptions<RecordOf<Name>, Values> & CreateOptions,
) {
  const { resource, defaults, toBody = unchanged, verb = 'Create', opensRecord, ...dialog } = props;
  const { singular, createLabel = `New ${singular}`, numberField } = resourceOf(resource);
  const create = useCreateRecord<RecordOf<Name>>(resource);
  const navigate = useNavigate();
  const failure = `Failed to ${verb.toLowerCase()} ${singular.toLowerCase()}.`;
  const { pending, past } = VERBS[verb];

  return (
    <FormDialog<Values, RecordOf<Name>>
      title={createLabel}
      submitLabel={`${verb} ${singular}`}
      pendingLabel={pending}
      failureMessage={numberField ? failure : `${failure} Please try again.`}
      successMessage={(saved) =>
        numberField ? `${numberOf(resource, saved)} ${past}` : `${singular} ${past} successfully!`
      }
      save={async (values) => create(await toBody(values))}
      onSaved={(saved) => opensRecord && void navigate(pathTo(resource, saved.id))}
      {...dialog}
      initialValues={{ ...dialog.initialValues, ...defaults }}
    />
  );
}

interface EditDialogProps<Name extends ResourceName> extends ListProps<Name> {
  /** The record, or a summary of it that has the fields of the form. */
  record: RecordSummary<Name>;
}

/** Corrects a record. Its title and messages follow from the resource, and each can be overridden. */
export function EditDialog<Name extends ResourceName, Values extends FieldValues>(
  props: EditDialogProps<Name> & DialogOptions<RecordSummary<Name>, Values>,
) {
  const { resource, record, toBody = unchanged, ...dialog } = props;
  const { singular } = resourceOf(resource);
  const number = numberOf(resource, record);
  const update = useUpdateRecord(resource, record);

  return (
    <FormDialog<Values, RecordSummary<Name>>
      title={`Edit ${number ?? singular}`}
      failureMessage={`Failed to update ${singular.toLowerCase()}${number ? '.' : ''}`}
      successMessage={number ? `${number} updated` : `${singular} updated successfully!`}
      save={async (values) => update(await toBody(values))}
      {...dialog}
    />
  );
}

interface RecordDialogProps<Name extends ResourceName> extends FormProps<Name> {
  /** The first values of a new record. */
  blank?: FieldValues;
  children: ReactNode;
}

/** For a form whose values are the record's fields: it edits `record`, or else creates one. */
export function RecordDialog<Name extends ResourceName>(props: RecordDialogProps<Name>) {
  const { record, blank = {}, ...dialog } = props;
  if (!record) return <CreateDialog {...dialog} initialValues={blank} />;
  return <EditDialog {...dialog} record={record} initialValues={record} />;
}
