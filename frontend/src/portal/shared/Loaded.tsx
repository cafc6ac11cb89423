import type { ReactNode } from 'react';
import { Spinner } from '../../ui/theme/Spinner';
import { ErrorMessage } from './Form';
import type { Loading } from './use-data';

interface LoadedProps<Data> {
  from: Loading<Data>;
  children?: (data: Data) => ReactNode;
}

/** A failed read hides what was read before, since an old amount would pass for the current one. */
export function Loaded<Data>({ from, children }: LoadedProps<Data>) {
  if (!from.error) return from.data ? children?.(from.data) : <Spinner />;

  return (
    <div className="card stack">
      <ErrorMessage error={from.error} />
      <button className="button button-quiet" aria-disabled={from.isLoading} onClick={from.reload}>
        Try Again
      </button>
    </div>
  );
}
