import type { ReactNode } from 'react';
import type { Tenancy } from '../../../../api/generated/types';
import { inputFor } from '../../../../records/form/FieldInput';
import { useInputDay } from '../../../../ui/form/suggestions';
import { StepPreview } from './StepPreview';

const Input = inputFor('EndTenancy');

interface MoveOutInputProps {
  tenancy: Tenancy;
  route: 'end' | 'notice';
  /** The command's other values. */
  terms?: object;
  hint?: ReactNode;
}

export function MoveOutInput({ tenancy, route, terms, hint }: MoveOutInputProps) {
  const move_out_date = useInputDay('move_out_date');
  const body = move_out_date ? { ...terms, move_out_date } : null;

  return (
    <>
      <Input source="move_out_date" hint={hint ?? 'The last day to pay for'} />
      <StepPreview tenancy={tenancy} route={route} body={body} />
    </>
  );
}
