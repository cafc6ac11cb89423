import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { postJson } from '../../../api/data-provider';
import { FormDialog } from '../../../records/form/FormDialog';
import { PasswordInput } from '../../../ui/form/PasswordInput';

interface PasswordDialogProps<Result> {
  /** The last part of the route. */
  step: 'setup' | 'recovery-codes' | 'disable';
  title: string;
  submitLabel: string;
  failureMessage: string;
  successMessage?: string;
  onSaved?: (result: Result) => void;
  /** What will happen. */
  children: ReactNode;
}

/** Asks for the password before a change to one's own two-factor sign-in. */
export function PasswordDialog<Result>({ step, children, ...form }: PasswordDialogProps<Result>) {
  return (
    <FormDialog
      {...form}
      narrow
      pendingLabel="Checking..."
      initialValues={{ current_password: '' }}
      save={(values) => postJson<Result>(`auth/two-factor/${step}`, values)}
    >
      <Typography>{children}</Typography>
      <PasswordInput source="current_password" label="Current Password" />
    </FormDialog>
  );
}
