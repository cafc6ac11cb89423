import { get, useFormState } from 'react-hook-form';
import { CommandPreviewPanel, useCommandPreview } from '../shared/form/CommandPreviewPanel';
import { useTyped, useTypedDay } from '../shared/form/suggestions';

/** What a saved lease's new dates or rent would do. It is not there until one of them changes. */
export function LeaseCorrectionPreview({ prefix }: { prefix: string }) {
  const { defaultValues } = useFormState();
  const id = useTyped<string>(`${prefix}id`);
  const terms = {
    start_date: useTypedDay(`${prefix}start_date`),
    end_date: useTypedDay(`${prefix}end_date`),
    monthly_rent: useTyped<number>(`${prefix}monthly_rent`),
    bill_from: useTypedDay(`${prefix}bill_from`),
  };

  const isWhole = id && terms.start_date && terms.end_date && terms.monthly_rent;
  const isChanged = Object.entries(terms).some(
    ([name, value]) => value !== (get(defaultValues, prefix + name) ?? null),
  );
  const body = isWhole && isChanged ? terms : null;

  return <CommandPreviewPanel preview={useCommandPreview(`property-leases/${id}/correct`, body)} />;
}
