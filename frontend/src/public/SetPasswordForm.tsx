import { useState } from 'react';
import { useNavigate } from 'react-router';
import type { User } from '../api/generated/types';
import { messageOf, request } from '../api/request';
import { signIn } from '../api/session/session';
import { toast } from '../ui/toasts/toast';
import { CardForm, Submit } from './CardForm';
import { CardHeader } from './CardHeader';

export function SetPasswordForm({ token, user }: { token: string; user: User }) {
  const navigate = useNavigate();
  const [password, setPassword] = useState('');
  const [repeated, setRepeated] = useState('');
  const [problem, setProblem] = useState<string>();
  const [isBusy, setBusy] = useState(false);

  async function submit() {
    if (password !== repeated) return setProblem('The two passwords are not the same');

    setBusy(true);
    try {
      const body = JSON.stringify({ token, password });
      await request('/api/auth/set-password', { method: 'POST', body });
    } catch (error) {
      setProblem(messageOf(error));
      return setBusy(false);
    }

    toast.success('Your password is set');
    // The link is used up even if this sign-in fails. The login page redirects a signed-in user.
    await signIn(user.email, password).catch(() => undefined);
    await navigate('/login', { replace: true });
  }

  return (
    <CardForm onSubmit={submit}>
      <CardHeader title="Choose a password">
        Welcome, {user.name}. Use at least 8 characters.
      </CardHeader>
      <label>
        Email
        <input type="email" name="email" autoComplete="username" readOnly value={user.email} />
      </label>
      <label>
        New Password
        <input
          type="password"
          autoComplete="new-password"
          autoFocus
          required
          value={password}
          onChange={(event) => setPassword(event.target.value)}
        />
      </label>
      <label>
        Repeat New Password
        <input
          type="password"
          autoComplete="new-password"
          required
          value={repeated}
          onChange={(event) => setRepeated(event.target.value)}
        />
      </label>
      <Submit label="Save and Sign In" busyLabel="Saving..." isBusy={isBusy} problem={problem} />
    </CardForm>
  );
}
