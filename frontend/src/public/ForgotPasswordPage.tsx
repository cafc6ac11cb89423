import { useState } from 'react';
import { Link, useLocation } from 'react-router';
import { messageOf, request } from '../api/request';
import { CardForm, Submit } from './CardForm';
import { CardHeader } from './CardHeader';
import './public.css';

export function ForgotPasswordPage() {
  const typed = (useLocation().state ?? {}) as { email?: string };
  const [email, setEmail] = useState(typed.email ?? '');
  const [isBusy, setBusy] = useState(false);
  const [isAsked, setAsked] = useState(false);
  const [problem, setProblem] = useState<string>();

  async function submit() {
    setBusy(true);
    setProblem(undefined);
    try {
      await request('/api/auth/forgot-password', {
        method: 'POST',
        body: JSON.stringify({ email }),
      });
      setAsked(true);
    } catch (error) {
      setProblem(messageOf(error));
    } finally {
      setBusy(false);
    }
  }

  return (
    <main className="centred-page">
      <title>Forgot Password · Roomledger</title>
      <CardForm onSubmit={submit}>
        <div aria-live="polite">
          <CardHeader title={isAsked ? 'Check your email' : 'Forgot your password?'}>
            {isAsked
              ? 'If we have that address, a link is on its way to it. It works once, within an hour.'
              : 'We will email you a link with which to choose a new one.'}
          </CardHeader>
        </div>
        {!isAsked && (
          <>
            <label>
              Email
              <input
                type="email"
                name="email"
                autoComplete="username"
                autoFocus
                required
                value={email}
                onChange={(event) => setEmail(event.target.value)}
              />
            </label>
            <Submit
              label="Email Me a Link"
              busyLabel="Sending..."
              isBusy={isBusy}
              problem={problem}
            />
          </>
        )}
        <Link className="button button-quiet" to="/login">
          Back to Sign In
        </Link>
      </CardForm>
    </main>
  );
}
