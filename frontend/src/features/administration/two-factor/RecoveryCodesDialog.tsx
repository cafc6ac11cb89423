import { Typography } from '@mui/material';
import type { RecoveryCodes } from '../../../api/generated/types';
import { SecretDialog } from '../../../ui/dialogs/SecretDialog';

export function RecoveryCodesDialog({ recovery_codes }: RecoveryCodes) {
  return (
    <SecretDialog
      title="Your Recovery Codes"
      secret={recovery_codes.join('\n')}
      fileName="roomledger-recovery-codes.txt"
    >
      <Typography>
        If you lose your phone, each of these signs you in once, with your password. Keep the list
        somewhere other than that phone.
      </Typography>
    </SecretDialog>
  );
}
