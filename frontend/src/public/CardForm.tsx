import type { ReactNode } from 'react';

export function CardForm(props: { onSubmit: () => Promise<void>; children: ReactNode }) {
  return (
    <form
      className="login-card"
      onSubmit={(event) => {
        event.preventDefault();
        void props.onSubmit();
      }}
    >
      {props.children}
    </form>
  );
}

interface SubmitProps {
  label: string;
  busyLabel: string;
  isBusy: boolean;
  /** Why the last try failed. */
  problem?: string;
}

export function Submit({ label, busyLabel, isBusy, problem }: SubmitProps) {
  return (
    <>
      {problem && (
        <div className="form-problem" role="alert">
          {problem}
        </div>
      )}
      <button className="button" type="submit" disabled={isBusy}>
        {isBusy ? busyLabel : label}
      </button>
    </>
  );
}
