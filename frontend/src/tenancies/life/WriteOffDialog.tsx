import { dayInSingapore } from '../../../../common/calendar';
import { formatDollars } from '../../../../common/money';
import type { Tenancy } from '../../api/records';
import { CalendarDay, Text } from '../../shared/form/inputs';
import { DepositHeldNotice } from '../account/DepositHeldNotice';
import { useLiveBalance } from '../account/live-balance';
import { ActionDialog, type ActionProps } from './ActionDialog';

export default function WriteOffDialog({ tenancy, onClose }: ActionProps<Tenancy>) {
  const balance = useLiveBalance(tenancy);

  return (
    <ActionDialog
      tenancy={tenancy}
      route="write-off"
      title="Write Off"
      intro={`The ${formatDollars(balance)} that the account owes becomes a bad debt, except for any unpaid deposit, which is cancelled. A single invoice is written off on its own page.`}
      submitLabel="Write Off Debt"
      successMessage="Debt written off"
      initialValues={{ date: dayInSingapore() }}
      toBody={(values) => ({ ...values, whole_account: true })}
      onClose={onClose}
    >
      <DepositHeldNotice tenancy={tenancy} />
      <Text source="reason" label="Reason" required autoFocus />
      <CalendarDay source="date" label="Date" />
    </ActionDialog>
  );
}
