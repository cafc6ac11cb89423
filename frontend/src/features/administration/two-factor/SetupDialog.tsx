import { Box, Button, Typography } from '@mui/material';
import { TextInput } from 'react-admin';
import { postJson } from '../../../api/data-provider';
import type { RecoveryCodes, TwoFactorSetup } from '../../../api/generated/types';
import { FormDialog } from '../../../records/form/FormDialog';
import { useIsPhone } from '../../../ui/breakpoints';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { SecretText } from '../../../ui/dialogs/SecretDialog';
import { PasswordDialog } from './PasswordDialog';
import { RecoveryCodesDialog } from './RecoveryCodesDialog';

const CODE_INPUT = { 'aria-required': true, inputMode: 'numeric', autoComplete: 'one-time-code' };

const inGroupsOfFour = (key: string) => key.replace(/.{4}(?!$)/g, '$& ');

function ScanDialog({ setup: { key, uri, qr_code, setup_token } }: { setup: TwoFactorSetup }) {
  const openDialog = useOpenDialog();
  const isPhone = useIsPhone();

  return (
    <FormDialog
      narrow
      title="Connect Your App"
      submitLabel="Turn On"
      failureMessage="Failed to turn on two-factor sign-in"
      successMessage="Two-factor sign-in is on"
      initialValues={{ code: '' }}
      save={({ code }) => postJson<RecoveryCodes>('auth/two-factor/enable', { setup_token, code })}
      onSaved={(codes) => openDialog(<RecoveryCodesDialog {...codes} />)}
    >
      <Typography>Scan this with your authenticator app.</Typography>
      <Box
        component="img"
        src={qr_code}
        alt="QR code for an authenticator app"
        sx={{ width: 196, height: 196, mx: 'auto', borderRadius: 1 }}
      />
      <Typography>Or enter this key in the app:</Typography>
      <SecretText>{inGroupsOfFour(key)}</SecretText>
      {isPhone && (
        <Button variant="outlined" color="inherit" href={uri}>
          Open the App on This Phone
        </Button>
      )}
      <TextInput
        isRequired
        source="code"
        label="Code"
        helperText="The six digits that the app then shows"
        // A phone's keyboard would cover the key.
        autoFocus={!isPhone}
        slotProps={{ htmlInput: CODE_INPUT }}
      />
    </FormDialog>
  );
}

/** Leads from the password to the QR code, and on to the recovery codes. */
export function SetupDialog({ replaces = false }: { replaces?: boolean }) {
  const openDialog = useOpenDialog();

  return (
    <PasswordDialog<TwoFactorSetup>
      step="setup"
      title="Set Up Two-Factor Sign-In"
      submitLabel="Continue"
      failureMessage="Failed to start the setup"
      onSaved={(setup) => openDialog(<ScanDialog setup={setup} />)}
    >
      {replaces
        ? 'Your present app and recovery codes work until you finish.'
        : 'You need an authenticator app on your phone, such as Google Authenticator.'}{' '}
      Finishing signs you out everywhere else.
    </PasswordDialog>
  );
}
