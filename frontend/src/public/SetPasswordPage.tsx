import { useEffect, useState } from 'react';
import { Link, useLocation } from 'react-router';
import type { User } from '../api/generated/types';
import { hasStatus, messageOf, request } from '../api/request';
import { Spinner } from '../ui/theme/Spinner';
import { CardHeader } from './CardHeader';
import { SetPasswordForm } from './SetPasswordForm';
import './public.css';

function InvalidLink({ error }: { error: unknown }) {
  const isExpired = hasStatus(error, 400, 404);

  return (
    <div className="login-card">
      <CardHeader title={isExpired ? 'This link does not work' : 'Please try again'}>
        {isExpired
          ? 'It has expired or has already been used. Ask an administrator for a new one.'
          : messageOf(error)}
      </CardHeader>
      <Link className="button button-quiet" to="/login">
        Go to Sign In
      </Link>
    </div>
  );
}

function LinkCard({ token }: { token: string }) {
  const [answer, setAnswer] = useState<{ user: User } | { error: unknown }>();

  useEffect(() => {
    const init = { method: 'POST', body: JSON.stringify({ token }) };
    request<User>('/api/auth/password-link', init).then(
      ({ json }) => setAnswer({ user: json }),
      (error: unknown) => setAnswer({ error }),
    );
  }, [token]);

  if (!answer) return <Spinner />;
  if ('error' in answer) return <InvalidLink error={answer.error} />;
  return <SetPasswordForm token={token} user={answer.user} />;
}

/** Where a one-time link leads. */
export function SetPasswordPage() {
  const token = useLocation().hash.slice(1);

  return (
    <main className="centred-page">
      <title>Choose a Password · Roomledger</title>
      <LinkCard key={token} token={token} />
    </main>
  );
}
