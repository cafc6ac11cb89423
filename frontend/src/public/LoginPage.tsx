import { useState } from 'react';
import { Link, Navigate, useLocation } from 'react-router';
import { messageOf } from '../api/request';
import { getKeptDraft } from '../api/session/draft';
import { needsCode, signIn } from '../api/session/session';
import { useSession } from '../api/session/stored-session';
import { pathTo } from '../ui/paths';
import { clearToasts, toast } from '../ui/toasts/toast';
import { CardForm, Submit } from './CardForm';
import { CardHeader } from './CardHeader';
import { CodeForm } from './CodeForm';
import './public.css';

export function LoginPage() {
  const session = useSession();
  const { wantedPath } = (useLocation().state ?? {}) as { wantedPath?: string };
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const [isBusy, setBusy] = useState(false);
  const [asksForCode, setAsksForCode] = useState(false);

  if (session) {
    const draft = getKeptDraft();
    const start = wantedPath ?? pathTo('home');
    return <Navigate to={draft?.userId === session.user.id ? draft.path : start} replace />;
  }

  async function enter(code?: string) {
    await signIn(email, password, code);
    clearToasts();
    toast.success('Success', 'Welcome back to Roomledger!');
  }

  async function submit() {
    setBusy(true);
    try {
      await enter();
    } catch (error) {
      if (needsCode(error)) {
        clearToasts();
        setAsksForCode(true);
      } else toast.error('Error', messageOf(error));
    } finally {
      setBusy(false);
    }
  }

  if (asksForCode) {
    return (
      <main className="centred-page">
        <title>Sign In · Roomledger</title>
        <CodeForm signIn={enter} onBack={() => setAsksForCode(false)} />
      </main>
    );
  }

  return (
    <main className="centred-page">
      <title>Sign In · Roomledger</title>
      <CardForm onSubmit={submit}>
        <CardHeader title="Roomledger">Sign in to your account</CardHeader>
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
        <label>
          Password
          <input
            type="password"
            name="password"
            autoComplete="current-password"
            required
            value={password}
            onChange={(event) => setPassword(event.target.value)}
          />
        </label>
        <Submit label="Sign In" busyLabel="Signing in..." isBusy={isBusy} />
        <div className="card-links">
          <Link to="/forgot-password" state={{ email }}>
            Forgot Password?
          </Link>
        </div>
      </CardForm>
    </main>
  );
}
