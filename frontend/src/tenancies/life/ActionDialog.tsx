import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useNavigate } from 'react-router';
import type { Tenancy } from '../../api/records';
import { useWriteSucceeded } from '../../api/writes';
import { useCommand } from '../../money/command';
import { pathTo } from '../../paths';
import { FormDialog } from '../../shared/form/FormDialog';
import { Stacked } from '../../shared/form/Stacked';
import type { LetTenancy } from './stage';

export interface ActionProps<Subject extends Tenancy = LetTenancy> {
  tenancy: Subject;
  onClose: () => void;
}

interface ActionDialogProps<Values> extends ActionProps<Tenancy> {
  /** The last part of the command's route. */
  route: string;
  title: string;
  /** What the action does. */
  intro: string;
  submitLabel: string;
  successMessage: string;
  initialValues: Values;
  toBody?: (values: Values) => object;
  /** The resource of the record that the command makes, if its page is to open. */
  opens?: string;
  /** Holds the form back until its effect has been shown. */
  submitDisabled?: boolean;
  children: ReactNode;
}

/** The form of a command about one tenancy. */
export function ActionDialog<Values extends FieldValues>(props: ActionDialogProps<Values>) {
  const { tenancy, route, toBody = (values) => values, opens } = props;
  const send = useCommand<{ id: string }>(`tenancies/${tenancy.id}/${route}`);
  const succeeded = useWriteSucceeded();
  const navigate = useNavigate();

  return (
    <FormDialog
      narrow
      title={`${props.title} · ${tenancy.tenancy_id}`}
      submitLabel={props.submitLabel}
      submitDisabled={props.submitDisabled}
      pendingLabel="Saving..."
      failureMessage={`Failed to ${props.submitLabel.toLowerCase()}.`}
      initialValues={props.initialValues}
      save={(values) => send(toBody(values))}
      onSaved={(result) => {
        if (opens) void navigate(pathTo(opens, result.id));
        succeeded(props.successMessage, result);
      }}
      onClose={props.onClose}
    >
      <Stacked>
        <Typography color="textSecondary">{props.intro}</Typography>
        {props.children}
      </Stacked>
    </FormDialog>
  );
}
