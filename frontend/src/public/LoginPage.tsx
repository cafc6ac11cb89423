import './public.css';
import { useState } from 'react';
import { Navigate } from 'react-router';
import { messageOf } from '../api/request';
import { pathTo } from '../paths';
import { keptDraft } from '../session/draft';
import { signIn } from '../session/session';
import { useSession } from '../session/stored-session';
import { clearToasts, toast } from '../toasts/toast';
import { CardHeader } from './CardHeader';

export function LoginPage() {
  const session = useSession();
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const [isBusy, setBusy] = useState(false);

  if (session) {
    const draft = keptDraft();
    return (
      <Navigate to={draft?.userId === session.user.id ? draft.path : pathTo('home')} replace />
    );
  }

  async function submit() {
    setBusy(true);
    try {
      await signIn(email, password);
      clearToasts();
      toast.success('Success', 'Welcome back to Roomledger!');
    } catch (error) {
      toast.error('Error', messageOf(error));
    } finally {
      setBusy(false);
    }
  }

  return (
    <main className="centred-page">
      <title>Sign In · Roomledger</title>
      <form
        className="login-card"
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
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
        <button className="button" type="submit" disabled={isBusy}>
          {isBusy ? 'Signing in...' : 'Sign In'}
        </button>
      </form>
    </main>
  );
}
