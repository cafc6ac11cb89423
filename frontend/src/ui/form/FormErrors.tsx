import { Alert } from '@mui/material';
import { createContext, type ReactNode, use } from 'react';
import { type FieldValues, get, useWatch } from 'react-hook-form';

/** One of the server's reasons for refusing a form. */
export interface FormError {
  text: string;
  /** The field that the error is about, such as `landlords`, and that field's refused value. */
  about?: { field: string; refused: string };
  /** The error is shown under an input, and so is not repeated at the foot of the form. */
  isOnInput?: boolean;
}

export function snapshotOf(values: FieldValues, field: string): string {
  return JSON.stringify(get(values, field) ?? null);
}

/** Drops each error once its field has changed, as react-admin does for the errors on inputs. */
function useCurrentErrors(formErrors: FormError[]): string[] {
  const values = useWatch();
  const current = formErrors.filter(
    ({ about }) => !about || snapshotOf(values, about.field) === about.refused,
  );
  return [...new Set(current.map(({ text }) => text))];
}

const VisibleErrorsContext = createContext<string[]>([]);

/** Tells a form's content which errors are visible, so that a preview does not repeat one. */
export function VisibleErrorsProvider(props: { formErrors: FormError[]; children: ReactNode }) {
  return (
    <VisibleErrorsContext value={useCurrentErrors(props.formErrors)}>
      {props.children}
    </VisibleErrorsContext>
  );
}

export const useVisibleErrors = () => use(VisibleErrorsContext);

export function FormErrors({ formErrors }: { formErrors: FormError[] }) {
  const texts = useCurrentErrors(formErrors.filter(({ isOnInput }) => !isOnInput));
  if (texts.length === 0) return null;

  return (
    <Alert severity="error" sx={{ flexShrink: 0, px: 3, borderRadius: 0 }}>
      {texts.map((text) => (
        <div key={text}>{text}</div>
      ))}
    </Alert>
  );
}
