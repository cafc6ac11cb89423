import { formatCents, formatDollars, toCents } from '../../../../../../common/money';
import type { Tenancy } from '../../../../api/generated/types';
import { inputFor } from '../../../../records/form/FieldInput';
import { InputRow } from '../../../../ui/form/FormSection';
import { useInputValue } from '../../../../ui/form/suggestions';
import { SecondaryText } from '../../../../ui/TwoLines';

const Input = inputFor('RenewTenancy');

export function useSuccessorAmounts() {
  return {
    monthly_rent: useInputValue<number>('monthly_rent'),
    security_deposit: useInputValue<number>('security_deposit'),
  };
}

interface SuccessorAmountsProps {
  tenancy: Tenancy;
  rentHint: string;
  isRentOptional?: boolean;
}

/** The rent and deposit of the tenancy that continues this one. */
export function SuccessorAmounts({ tenancy, rentHint, isRentOptional }: SuccessorAmountsProps) {
  const deposit = tenancy.security_deposit ?? 0;
  const rise = toCents(useSuccessorAmounts().security_deposit ?? deposit) - toCents(deposit);

  return (
    <>
      <InputRow>
        <Input source="monthly_rent" required={!isRentOptional} hint={rentHint} />
        <Input source="security_deposit" hint={`Now ${formatDollars(deposit)}`} />
      </InputRow>
      {rise !== 0 && (
        <SecondaryText>
          {rise > 0
            ? `The first invoice tops the deposit up by ${formatCents(rise)}.`
            : `The other ${formatCents(-rise)} of the deposit stays held until it is settled, unless you then owe it back with Change Deposit.`}
        </SecondaryText>
      )}
    </>
  );
}
