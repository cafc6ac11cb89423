import { useState } from 'react';

/** Runs one thing at a time, and keeps its error to show beside the button. */
export function useAction() {
  const [{ isBusy, error }, setState] = useState<{ isBusy?: boolean; error?: unknown }>({});

  function run(action: () => Promise<unknown>) {
    if (isBusy) return;
    setState({ isBusy: true });
    action().then(
      () => setState({}),
      (error: unknown) => setState({ error }),
    );
  }

  return { isBusy, error, run };
}
