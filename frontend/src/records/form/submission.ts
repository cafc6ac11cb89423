import { type RefObject, useEffect, useRef, useState } from 'react';
import type { FieldValues } from 'react-hook-form';
import { ApiError, messageOf } from '../../api/request';
import { AlreadySaved } from '../../api/send-once';
import { type FormError, snapshotOf } from '../../ui/form/FormErrors';
import { toast } from '../../ui/toasts/toast';
import { VersionConflict } from '../commands/versioned-save';

export type FailureMessage = string | ((reason: string) => string);

type FieldErrors = Record<string, string>;

/** The browser reports a half-typed date or number as empty, so the server would never see it. */
function rejectUnparsedInputs(inputs: HTMLInputElement[]) {
  const errors = inputs
    .filter((input) => input.validity.badInput)
    .map(({ name, type }) => [name, type === 'date' ? 'Enter a whole date' : 'Enter a number']);

  if (errors.length > 0) throw new ApiError('', 400, Object.fromEntries(errors) as FieldErrors);
}

function failureTitle(error: unknown, failureMessage: FailureMessage): string {
  // The usual "Please try again" would encourage the user to create a duplicate.
  if (error instanceof AlreadySaved) return 'Already saved, without your latest changes';
  return typeof failureMessage === 'string' ? failureMessage : failureMessage(messageOf(error));
}

function focus(input: HTMLInputElement) {
  // A select keeps its name on a hidden input beside the element that takes the focus.
  const control = input.parentElement?.querySelector<HTMLElement>('[role=combobox]') ?? input;
  control.focus({ preventScroll: true });
  control.scrollIntoView({ block: 'center' });
}

/**
 * Submits a form whose only validator is the server. An error that names an input is returned,
 * for react-admin to show on that input; `formErrors` has every reason.
 */
export function useSubmission(
  container: RefObject<HTMLElement | null>,
  failureMessage: FailureMessage,
  save: (values: FieldValues) => Promise<void>,
) {
  const [isPending, setPending] = useState(false);
  const [formErrors, setFormErrors] = useState<FormError[]>([]);
  const [conflict, setConflict] = useState<VersionConflict>();
  const dismissFailureToast = useRef<() => void>(null);

  // A failure's toast is dismissed with its form, since it would make no sense on the next page.
  useEffect(() => () => dismissFailureToast.current?.(), []);

  const namedInputs = () => [
    ...(container.current?.querySelectorAll<HTMLInputElement>('input[name], textarea[name]') ?? []),
  ];

  const focusDialog = () => container.current?.querySelector<HTMLElement>('[role=dialog]')?.focus();

  function explain(stale: VersionConflict): FieldErrors {
    setConflict(stale);
    focusDialog();
    return {};
  }

  function report(error: unknown, values: FieldValues): FieldErrors {
    const errors = error instanceof ApiError ? error.fieldErrors : {};
    const invalid = namedInputs().filter(({ name }) => name in errors);
    const entries = Object.entries(errors);
    const onInputs = entries.filter(([field]) => invalid.some(({ name }) => name === field));
    const reasons = entries.map(([field, text]) => ({
      text,
      about: { field, refused: snapshotOf(values, field) },
      isOnInput: onInputs.some(([name]) => name === field),
    }));

    setFormErrors(entries.length > 0 ? reasons : [{ text: messageOf(error) }]);
    if (invalid[0]) focus(invalid[0]);
    else focusDialog();
    dismissFailureToast.current = toast.error(failureTitle(error, failureMessage));
    return Object.fromEntries(onInputs);
  }

  async function submit(values: FieldValues): Promise<FieldErrors | undefined> {
    setPending(true);
    setFormErrors([]);
    dismissFailureToast.current?.();
    try {
      rejectUnparsedInputs(namedInputs());
      await save(values);
      return undefined;
    } catch (error) {
      return error instanceof VersionConflict ? explain(error) : report(error, values);
    } finally {
      setPending(false);
    }
  }

  return { submit, isPending, formErrors, conflict };
}
