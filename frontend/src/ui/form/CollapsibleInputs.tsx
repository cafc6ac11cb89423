import { type ReactNode, useEffect, useRef } from 'react';
import { useFormContext, useFormState, useWatch } from 'react-hook-form';
import { Disclosure } from '../Disclosure';
import { FormColumns, FullWidth } from './FormSection';

interface CollapsibleInputsProps {
  title: string;
  detail?: string;
  /** For inputs whose suggested values need no second look: only an error expands them. */
  ignoresValues?: boolean;
  children: ReactNode;
}

/** Inputs that are seldom needed. They expand when one of them has a value or an error. */
export function CollapsibleInputs(props: CollapsibleInputsProps) {
  const { title, detail, ignoresValues, children } = props;
  const details = useRef<HTMLDetailsElement>(null);
  const { getFieldState, getValues } = useFormContext();
  const { submitCount } = useFormState();
  const values = useWatch();
  const hadValue = useRef(false);

  // Only a first value opens the fold, so that the user can still close it.
  useEffect(() => {
    const inputs = details.current?.querySelectorAll<HTMLInputElement>('[name]') ?? [];
    const hasValue =
      !ignoresValues && [...inputs].some(({ name }) => (getValues(name) ?? '') !== '');
    if (details.current && hasValue && !hadValue.current) details.current.open = true;
    hadValue.current = hasValue;
  }, [values, getValues, ignoresValues]);

  useEffect(() => {
    const collapsible = details.current;
    const inputs = collapsible?.closest('form')?.querySelectorAll<HTMLInputElement>('[name]') ?? [];
    const invalid = [...inputs].filter(({ name }) => getFieldState(name).invalid);
    const own = invalid.find((input) => collapsible?.contains(input));
    if (!collapsible || !own) return;

    collapsible.open = true;
    // The form has tried to focus its first error, but a collapsed input cannot take the focus.
    if (own === invalid[0]) {
      own.focus({ preventScroll: true });
      own.scrollIntoView({ block: 'center' });
    }
  }, [submitCount, getFieldState]);

  return (
    <FullWidth>
      <Disclosure ref={details} title={title} detail={detail}>
        <FormColumns>{children}</FormColumns>
      </Disclosure>
    </FullWidth>
  );
}
