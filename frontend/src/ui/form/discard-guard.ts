import { type RefObject, useImperativeHandle, useRef, useState } from 'react';
import { type FieldValues, useFormContext } from 'react-hook-form';
import { useBeforeUnload, useBlocker } from 'react-router';

type ReaderRef = RefObject<(() => FieldValues) | null>;

/** Lets the dialog around a form read that form's values. */
export function FormValuesReader({ readerRef }: { readerRef: ReaderRef }) {
  const { getValues } = useFormContext();
  useImperativeHandle(readerRef, () => () => getValues(), [getValues]);
  return null;
}

/** Lists the values that are filled in, so that an input left blank does not count as typing. */
function nonEmptyValues(value: unknown, path = ''): string[] {
  if (value == null || value === '') return [];
  if (typeof value !== 'object') return [`${path}=${JSON.stringify(value)}`];
  return Object.entries(value)
    .flatMap(([key, inner]) => nonEmptyValues(inner, `${path}.${key}`))
    .sort();
}

export function differs(values: FieldValues, others: FieldValues): boolean {
  return nonEmptyValues(values).join() !== nonEmptyValues(others).join();
}

/** Asks before closing the dialog, leaving the page or closing the tab loses unsaved changes. */
export function useDiscardGuard(
  initialValues: FieldValues,
  onClose: () => void,
  hasPendingFiles = false,
) {
  const readerRef: ReaderRef = useRef(null);
  const isReleased = useRef(false);
  const [wantsToClose, setWantsToClose] = useState(false);

  function hasUnsavedChanges() {
    if (isReleased.current || !readerRef.current) return false;
    return hasPendingFiles || differs(readerRef.current(), initialValues);
  }

  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      currentLocation.pathname !== nextLocation.pathname && hasUnsavedChanges(),
  );
  useBeforeUnload((event) => {
    if (hasUnsavedChanges()) event.preventDefault();
  });

  return {
    readerRef,
    isConfirming: wantsToClose || blocker.state === 'blocked',
    requestClose: () => (hasUnsavedChanges() ? setWantsToClose(true) : onClose()),
    /** Once the values are saved there is nothing left to lose. */
    release: () => {
      isReleased.current = true;
    },
    keep: () => {
      setWantsToClose(false);
      blocker.reset?.();
    },
    discard: () => {
      blocker.proceed?.();
      onClose();
    },
  };
}
