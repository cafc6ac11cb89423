import { type RefObject, useEffect, useRef, useState } from 'react';
import type { FieldValues } from 'react-hook-form';
import { ApiError, messageOf } from '../../api/request';
import { AlreadySaved } from '../../api/send-once';
import { StaleSave } from '../../api/versioned-save';
import { toast } from '../../toasts/toast';
import { type Problem, snapshotOf } from './Problems';

export type FailureMessage = string | ((reason: string) => string);

type FieldErrors = Record<string, string>;

/** The browser reports a half-typed date or number as empty, so the server would never see it. */
function refuseUnreadable(inputs: HTMLInputElement[]) {
  const errors = inputs
    .filter((input) => input.validity.badInput)
    .map(({ name, type }) => [name, type === 'date' ? 'Enter a whole date' : 'Enter a number']);

  if (errors.length > 0) throw new ApiError('', 400, Object.fromEntries(errors) as FieldErrors);
}

function headlineOf(error: unknown, failureMessage: FailureMessage): string {
  // "Please try again" would invite the very duplicate that was just refused.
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
 * for react-admin to show on that input; `problems` has every reason.
 */
export function useSubmission(
  container: RefObject<HTMLElement | null>,
  failureMessage: FailureMessage,
  save: (values: FieldValues) => Promise<void>,
) {
  const [isPending, setPending] = useState(false);
  const [problems, setProblems] = useState<Problem[]>([]);
  const [conflict, setConflict] = useState<StaleSave>();
  const withdrawToast = useRef<() => void>(null);

  // A failure is about this form, and would puzzle anybody who reads it over the next page.
  useEffect(() => () => withdrawToast.current?.(), []);

  const namedInputs = () => [
    ...(container.current?.querySelectorAll<HTMLInputElement>('input[name], textarea[name]') ?? []),
  ];

  const focusDialog = () => container.current?.querySelector<HTMLElement>('[role=dialog]')?.focus();

  function explain(stale: StaleSave): FieldErrors {
    setConflict(stale);
    focusDialog();
    return {};
  }

  function report(error: unknown, values: FieldValues): FieldErrors {
    const errors = error instanceof ApiError ? error.fieldErrors : {};
    const invalid = namedInputs().filter(({ name }) => name in errors);
    const entries = Object.entries(errors);
    const placed = entries.filter(([field]) => invalid.some(({ name }) => name === field));
    const reasons = entries.map(([field, text]) => ({
      text,
      about: { field, refused: snapshotOf(values, field) },
      isPlaced: placed.some(([name]) => name === field),
    }));

    setProblems(entries.length > 0 ? reasons : [{ text: messageOf(error) }]);
    if (invalid[0]) focus(invalid[0]);
    else focusDialog();
    withdrawToast.current = toast.error(headlineOf(error, failureMessage));
    return Object.fromEntries(placed);
  }

  async function submit(values: FieldValues): Promise<FieldErrors | undefined> {
    setPending(true);
    setProblems([]);
    withdrawToast.current?.();
    try {
      refuseUnreadable(namedInputs());
      await save(values);
      return undefined;
    } catch (error) {
      return error instanceof StaleSave ? explain(error) : report(error, values);
    } finally {
      setPending(false);
    }
  }

  return { submit, isPending, problems, conflict };
}
