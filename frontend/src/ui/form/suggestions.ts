import { useEffect, useRef } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { type Day, isDay } from '../../../../common/calendar';

type Value = string | number | null;
type Values = Record<string, Value | undefined>;

/** Returns an input's current value, or null while it is blank. */
export function useInputValue<Typed extends string | number>(source: string): Typed | null {
  const value = useWatch<Values, string>({ name: source });
  return value === '' ? null : ((value ?? null) as Typed | null);
}

/** A date passes through the years 0002, 0020 and 0202 while it is typed. Those count as blank. */
export function useInputDay(source: string): Day | null {
  const value = useInputValue(source);
  return isDay(value) ? value : null;
}

/**
 * Fills an input with a suggested value, until the user enters something else. A saved value that
 * equals the suggestion is updated too, unless `keepsSaved` is set.
 */
export function useSuggestion(source: string, suggested: Value, { keepsSaved = false } = {}) {
  const { getValues, setValue, clearErrors } = useFormContext<Values>();
  const lastSuggested = useRef(suggested);
  const lastWritten = useRef(keepsSaved ? null : suggested);

  useEffect(() => {
    if (suggested === lastSuggested.current) return;
    lastSuggested.current = suggested;

    const current = getValues(source);
    if ((current === '' ? null : (current ?? null)) !== lastWritten.current) return;

    lastWritten.current = suggested;
    setValue(source, suggested);
    clearErrors(source);
  }, [source, suggested, getValues, setValue, clearErrors]);
}
