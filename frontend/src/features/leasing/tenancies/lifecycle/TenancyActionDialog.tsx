import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useNavigate } from 'react-router';
import type { Tenancy } from '../../../../api/generated/types';
import { useCommand } from '../../../../records/commands/writes';
import { FormDialog } from '../../../../records/form/FormDialog';
import { pathTo } from '../../../../ui/paths';
import type { TenancyWithTerms } from '../tenancy';

export interface ActionProps<Subject extends Tenancy = TenancyWithTerms> {
  tenancy: Subject;
}

interface TenancyActionDialogProps<Values> extends ActionProps<Tenancy> {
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
  /** Disables the submit button, for use until a preview has loaded. */
  submitDisabled?: boolean;
  children: ReactNode;
}

/** The form of a command about one tenancy. */
export function TenancyActionDialog<Values extends FieldValues>(
  props: TenancyActionDialogProps<Values>,
) {
  const { tenancy, route, intro, toBody = (values) => values, opens, children, ...dialog } = props;
  const send = useCommand<{ id: string }>(`tenancies/${tenancy.id}/${route}`);
  const navigate = useNavigate();

  return (
    <FormDialog
      {...dialog}
      narrow
      title={`${dialog.title} · ${tenancy.tenancy_id}`}
      failureMessage={`Failed to ${dialog.submitLabel.toLowerCase()}.`}
      save={(values) => send(toBody(values))}

      onSaved={(result) => opens && void navigate(pathTo(opens, result.id))}
    >
      <Typography color="textSecondary">{intro}</Typography>
      {children}
    </FormDialog>
  );
}
