import { Alert, Button, Skeleton } from '@mui/material';
import type { ReactNode } from 'react';
import type { RecoveryCodes, TwoFactorStatus } from '../../../api/generated/types';
import { LoadFailure } from '../../../records/LoadFailure';
import { Badge } from '../../../ui/Badge';
import { ActionRow, CardNote, DetailCard } from '../../../ui/cards/DetailCard';
import { Fact, Facts } from '../../../ui/cards/Facts';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { PasswordDialog } from './PasswordDialog';
import { RecoveryCodesDialog } from './RecoveryCodesDialog';
import { SetupDialog } from './SetupDialog';
import { useTwoFactorStatus } from './status';

const FEW_CODES = 2;

function Opener({ dialog, children }: { dialog: ReactNode; children: string }) {
  const openDialog = useOpenDialog();

  return (
    <Button size="small" variant="outlined" color="inherit" onClick={() => openDialog(dialog)}>
      {children}
    </Button>
  );
}

function NewCodesDialog() {
  const openDialog = useOpenDialog();

  return (
    <PasswordDialog<RecoveryCodes>
      step="recovery-codes"
      title="New Recovery Codes"
      submitLabel="Make New Codes"
      failureMessage="Failed to make new recovery codes"
      successMessage="Your earlier recovery codes no longer work"
      onSaved={(codes) => openDialog(<RecoveryCodesDialog {...codes} />)}
    >
      You get ten new codes, and the ones that you have stop working.
    </PasswordDialog>
  );
}

function TurnOffDialog() {
  return (
    <PasswordDialog
      step="disable"
      title="Turn Off Two-Factor Sign-In"
      submitLabel="Turn Off"
      failureMessage="Failed to turn off two-factor sign-in"
      successMessage="Two-factor sign-in is off"
    >
      Your password alone will then sign you in.
    </PasswordDialog>
  );
}

function Details({ is_on, is_required, recovery_codes_left }: TwoFactorStatus) {
  if (!is_on) {
    return (
      <CardNote>
        Off. With it, signing in also takes a code from an app on your phone, so a stolen password
        is not enough.
      </CardNote>
    );
  }

  return (
    <>
      <Facts>
        <Fact
          label="Status"
          value={<Badge tone="green">{is_required ? 'On, required' : 'On'}</Badge>}
        />
        <Fact label="Recovery Codes Left" value={String(recovery_codes_left)} />
      </Facts>
      {recovery_codes_left <= FEW_CODES && (
        <Alert severity="warning" sx={{ mt: 2 }}>
          Make new recovery codes, in case you lose your phone.
        </Alert>
      )}
      <ActionRow>
        <Opener dialog={<NewCodesDialog />}>New Recovery Codes</Opener>
        <Opener dialog={<SetupDialog replaces />}>Change Phone</Opener>
        {!is_required && <Opener dialog={<TurnOffDialog />}>Turn Off</Opener>}
      </ActionRow>
    </>
  );
}

export function TwoFactorCard() {
  const { data: status, error, refetch } = useTwoFactorStatus();

  return (
    <DetailCard
      title="Two-Factor Sign-In"
      action={status?.is_on === false && <Opener dialog={<SetupDialog />}>Set Up</Opener>}
    >
      {status && <Details {...status} />}
      {!status && (error ? <LoadFailure error={error} onRetry={refetch} /> : <Skeleton />)}
    </DetailCard>
  );
}
