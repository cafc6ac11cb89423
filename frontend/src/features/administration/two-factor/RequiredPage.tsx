import { CoreAdminContext, defaultI18nProvider } from 'react-admin';
import { useNavigate } from 'react-router';
import { messageOf } from '../../../api/request';
import { revokeSession } from '../../../api/session/session';
import { setMustSetUpTwoFactor, storeSession } from '../../../api/session/stored-session';
import { CardHeader } from '../../../public/CardHeader';
import { DialogHost, useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { AppTheme } from '../../../ui/theme/AppTheme';
import { toast } from '../../../ui/toasts/toast';
import { SetupDialog } from './SetupDialog';
import { useTwoFactorStatus } from './status';

function signOut() {
  revokeSession().then(
    () => storeSession(null),
    (error: unknown) => toast.error('Error signing out', messageOf(error)),
  );
}

function SetUpCard() {
  const openDialog = useOpenDialog();

  return (
    <div className="login-card">
      <CardHeader title="Protect your account">
        Two-factor sign-in is required here. You will enter a code from an app on your phone after
        your password.
      </CardHeader>
      <button className="button" type="button" onClick={() => openDialog(<SetupDialog />)}>
        Set Up
      </button>
      <button className="button button-quiet" type="button" onClick={signOut}>
        Log Out
      </button>
    </div>
  );
}

function ContinueCard({ isOn }: { isOn: boolean }) {
  const navigate = useNavigate();

  function leave() {
    setMustSetUpTwoFactor(false);
    // The login page sends a signed-in user home, or back to a form that they had open.
    void navigate('/login', { replace: true });
  }

  return (
    <div className="login-card">
      <CardHeader title="You are all set">
        {isOn ? 'Two-factor sign-in is on.' : 'Two-factor sign-in is no longer required.'}
      </CardHeader>
      <button className="button" type="button" onClick={leave}>
        Continue
      </button>
    </div>
  );
}

function Card() {
  const { data: status } = useTwoFactorStatus();
  const mayLeave = status && (status.is_on || !status.is_required);

  return mayLeave ? <ContinueCard isOn={status.is_on} /> : <SetUpCard />;
}

/** Stands in for the application, whose every request is refused until two-factor is set up. */
export function RequiredPage() {
  return (
    <AppTheme>
      <CoreAdminContext i18nProvider={defaultI18nProvider}>
        <DialogHost>
          <main className="centred-page">
            <title>Two-Factor Sign-In · Roomledger</title>
            <Card />
          </main>
        </DialogHost>
      </CoreAdminContext>
    </AppTheme>
  );
}
