import { useState } from 'react';
import { APP_ROOT } from '../../../common/origin';
import { hasStatus } from '../api/request';
import { post } from './shared/api';
import { Field, Form } from './shared/Form';
import { useOperator } from './shared/operator';
import { Page } from './shared/Page';
import { signIn, useSession } from './shared/session';
import { useAction } from './shared/use-action';

/** Mail scanners open links, so only the button uses one up. */
export function LinkPage({ link, onSpent }: { link: string; onSpent: () => void }) {
  const action = useAction();

  const open = () =>
    signIn(link).catch((error) => {
      if (!hasStatus(error, 400, 401, 422)) throw error;
      onSpent();
    });

  return (
    <Page title="Welcome">
      <p className="muted">
        See your balance, pay by PayNow, and tell us if something needs fixing.
      </p>
      <Form state={action} submitLabel="Open My Account" onSubmit={() => action.run(open)} />
      <small>This link works once. You then stay signed in on this device.</small>
    </Page>
  );
}

export function SignedOutPage(props: { isLinkSpent: boolean; onCarryOn: () => void }) {
  const operator = useOperator();
  const { token, hasExpired } = useSession();
  const title = hasExpired ? 'You have been signed out' : 'Sign in';

  return (
    <Page
      title={props.isLinkSpent ? 'Link expired' : title}
      heading={props.isLinkSpent ? 'This link has expired or has already been used' : title}
    >
      {token ? (
        <>
          <p className="muted">
            This device is still signed in. If it is somebody else’s account, carry on and sign out,
            and then ask for a new link.
          </p>
          <button className="button" onClick={props.onCarryOn}>
            Carry On
          </button>
        </>
      ) : operator?.sends_email ? (
        <LinkRequestForm />
      ) : (
        <p className="muted">
          Ask {operator?.name ?? 'the office'} for a new link to sign in with.
        </p>
      )}
      {operator?.is_demo && (
        <p className="note">
          This is a demo. “Open the Portal as a Tenant” is on the staff’s{' '}
          <a href={`${APP_ROOT}/messages`}>Messages</a> page.
        </p>
      )}
    </Page>
  );
}

function LinkRequestForm() {
  const action = useAction();
  const [email, setEmail] = useState('');
  const [sentTo, setSentTo] = useState<string>();

  async function ask() {
    setSentTo(undefined);
    await post('link-requests', { email });
    setSentTo(email);
  }

  return (
    <>
      <p className="muted">There is no password. We email you a link that signs you in.</p>
      <Form state={action} submitLabel="Email Me a Link" onSubmit={() => action.run(ask)}>
        <Field
          label="Email"
          hint="The address that you gave us for your tenancy"
          type="email"
          autoComplete="email"
          required
          value={email}
          onChange={({ target }: { target: { value: string } }) => setEmail(target.value)}
        />
      </Form>
      <p className="note tone-green" role="status">
        {sentTo &&
          `If we have ${sentTo} on file, a link is on its way. Check your spam folder too.`}
      </p>
    </>
  );
}
