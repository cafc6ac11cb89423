import { type ComponentProps, type ReactNode, useId } from 'react';
import { ApiError } from '../../api/request';
import { explain } from './api';

export function ErrorMessage({ error }: { error: unknown }) {
  if (!error) return null;
  return (
    <p className="form-problem" role="alert">
      {typeof error === 'string' ? error : explain(error)}
    </p>
  );
}

interface FormProps {
  state: { isBusy?: boolean; error?: unknown };
  submitLabel: string;
  onSubmit: () => void;
  children?: ReactNode;
}

export function Form({ state: { isBusy, error }, submitLabel, onSubmit, children }: FormProps) {
  const isAboutFields = error instanceof ApiError && Object.keys(error.fieldErrors).length > 0;

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
      <ErrorMessage error={isAboutFields ? 'This was not sent. Check what you entered.' : error} />
      {/* A disabled button would lose the focus. */}
      <button className="button" aria-disabled={isBusy}>
        {submitLabel}
      </button>
    </form>
  );
}

type FieldProps = {
  label: string;
  hint?: string;
  error?: string;
  as?: 'input' | 'textarea' | 'select';
} & ComponentProps<'input'> &
  ComponentProps<'textarea'> &
  ComponentProps<'select'>;

export function Field({ label, hint, error, as: Control = 'input', ...props }: FieldProps) {
  const id = useId();
  const note = error ?? hint;

  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <Control {...props} id={id} aria-invalid={!!error} aria-describedby={note && `${id}-note`} />
      {note && (
        <small id={`${id}-note`} className={error && 'danger'}>
          {note}
        </small>
      )}
    </div>
  );
}
