import type { ReactNode } from 'react';
import type { Day } from '../../../../../../common/calendar';
import { inputFor } from '../../../../records/form/FieldInput';
import { useInputDay } from '../../../../ui/form/suggestions';
import { RentDifferences } from '../RentDifferences';
import type { TenancyWithTerms } from '../tenancy';

const Input = inputFor('EndTenancy');

/**
 * Previews the credit for ending on `day`. A day outside the tenancy has no preview, and is refused
 * on saving.
 */
export function LastDayPreview({ tenancy, day }: { tenancy: TenancyWithTerms; day: Day | null }) {
  const isWithin = day !== null && tenancy.start_date <= day && day <= tenancy.end_date;
  return <RentDifferences tenancyId={tenancy.id} terms={isWithin ? { end_date: day } : null} />;
}

export function MoveOutInput({ tenancy, hint }: { tenancy: TenancyWithTerms; hint?: ReactNode }) {
  const day = useInputDay('move_out_date');

  return (
    <>
      <Input source="move_out_date" hint={hint ?? 'The last day to pay for'} />
      <LastDayPreview tenancy={tenancy} day={day} />
    </>
  );
}
