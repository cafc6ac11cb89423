import type { AccountType } from '../../../../../common/billing';
import { inputFor } from '../../../records/form/FieldInput';
import { AccountPicker } from '../../journal/chart/AccountPicker';

const Input = inputFor('CategoriseBankLine');

const INCOME_FIRST: AccountType[] = ['income', 'equity', 'liability', 'cost', 'asset'];

interface CategoryInputsProps {
  isMoneyIn?: boolean;
  autoFocus?: boolean;
}

export function CategoryInputs({ isMoneyIn, autoFocus }: CategoryInputsProps) {
  return (
    <>
      <AccountPicker required autoFocus={autoFocus} types={isMoneyIn ? INCOME_FIRST : undefined} />
      <Input source="property_id" hint="Leave it empty for the company as a whole" />
    </>
  );
}
