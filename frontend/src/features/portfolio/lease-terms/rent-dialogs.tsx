import { Typography } from '@mui/material';
import { type Day, formatDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import { rentOn } from '../../../../../common/rent-periods';
import {
  CommandPreviewPanel,
  useCommandPreview,
} from '../../../records/commands/CommandPreviewPanel';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { useInputDay, useInputValue } from '../../../ui/form/suggestions';
import { type ChangingRent } from './rent';

const Input = inputFor('ChangeTenancyRent');

export interface RentProps {
  resource: 'tenancies' | 'property-leases';
  /** The number of the tenancy or the lease. */
  name: string;
  contract: ChangingRent & { id: string; account_balance?: number };
}

function NewRentInputs({ path, contract }: Pick<RentProps, 'contract'> & { path: string }) {
  const from = useInputDay('from');
  const until = useInputDay('until');
  const monthly_rent = useInputValue<number>('monthly_rent');
  const body = from && monthly_rent !== null ? { from, monthly_rent, until } : null;
  const present = from ? `It is ${formatDollars(rentOn(contract, from))} on that day. ` : '';

  return (
    <>
      <Input source="from" hint="The first day at the new rent" />
      <Input source="monthly_rent" hint={`${present}Enter 0 for rent-free days`} />
      <Input source="until" hint="Only if the earlier rent returns after this day" />
      <CommandPreviewPanel
        preview={useCommandPreview(path, body)}
        balance={contract.account_balance}
      />
    </>
  );
}

export function ChangeRentDialog({ resource, name, contract }: RentProps) {
  const path = `${resource}/${contract.id}/change-rent`;

  return (
    <FormDialog
      narrow
      title={`Change Rent · ${name}`}
      submitLabel="Change Rent"
      failureMessage="Failed to change rent."
      successMessage="Rent changed"
      initialValues={{}}
      save={useCommand(path)}
    >
      <Typography color="textSecondary">
        Earlier days keep their rent. Days that are billed already get the difference.
      </Typography>
      <NewRentInputs path={path} contract={contract} />
    </FormDialog>
  );
}

export function WithdrawRentDialog({ resource, name, contract, from }: RentProps & { from: Day }) {
  const path = `${resource}/${contract.id}/withdraw-rent-change`;
  const preview = useCommandPreview(path, { from });
  const send = useCommand(path);
  const rent_changes = contract.rent_changes.filter((change) => change.from !== from);
  const earlierRent = rentOn({ ...contract, rent_changes }, from);

  return (
    <FormDialog
      narrow
      title={`Withdraw Rent Change · ${name}`}
      submitLabel="Withdraw Change"
      submitDisabled={!preview.data}
      failureMessage="Failed to withdraw rent change."
      successMessage="Rent change withdrawn"
      initialValues={{}}
      save={() => send({ from })}
    >
      <Typography color="textSecondary">
        The rent no longer changes on {formatDay(from)}, and stays at {formatDollars(earlierRent)} a
        month.
      </Typography>
      <CommandPreviewPanel preview={preview} balance={contract.account_balance} />
    </FormDialog>
  );
}
