import { useRef, useState } from 'react';
import { messageOf } from '../api/request';
import { CardForm, Submit } from './CardForm';
import { CardHeader } from './CardHeader';

const FROM_APP = {
  label: 'Code',
  prompt: 'Enter the six digits that your authenticator app shows.',
  input: { inputMode: 'numeric', autoComplete: 'one-time-code' },
  alternative: 'Use a Recovery Code',
} as const;

const RECOVERY = {
  label: 'Recovery Code',
  prompt: 'Enter one of the codes that you saved. If you have none, ask an administrator.',
  input: { autoComplete: 'off', autoCapitalize: 'none', spellCheck: false },
  alternative: 'Use the App',
} as const;

interface CodeFormProps {
  signIn: (code: string) => Promise<void>;
  onBack: () => void;
}

/** The second step of a sign-in. */
export function CodeForm({ signIn, onBack }: CodeFormProps) {
  const [usesApp, setUsesApp] = useState(true);
  const [code, setCode] = useState('');
  const [problem, setProblem] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  const kind = usesApp ? FROM_APP : RECOVERY;

  async function submit() {
    setBusy(true);
    setProblem(undefined);
    try {
      await signIn(code);
    } catch (error) {
      setProblem(messageOf(error));
      input.current?.select();
    } finally {
      setBusy(false);
    }
  }

  function switchKind() {
    setUsesApp(!usesApp);
    setCode('');
    setProblem(undefined);
  }

  return (
    <CardForm onSubmit={submit}>
      <CardHeader title="Enter your code">{kind.prompt}</CardHeader>
      {/* A phone changes its keyboard only for a new input. */}
      <label key={kind.label}>
        {kind.label}
        <input
          {...kind.input}
          ref={input}
          name="code"
          autoFocus
          required
          value={code}
          onChange={(event) => setCode(event.target.value)}
        />
      </label>
      <Submit label="Sign In" busyLabel="Signing in..." isBusy={isBusy} problem={problem} />
      <div className="card-links">
        <button type="button" onClick={onBack}>
          Back
        </button>
        <button type="button" onClick={switchKind}>
          {kind.alternative}
        </button>
      </div>
    </CardForm>
  );
}
