import { useGetList } from 'react-admin';
import { type Cents, sumOf, toCents } from '../../../../common/money';
import type { Adjustment, Tenancy } from '../../api/records';
import { CommandPreviewPanel, useCommandPreview } from '../../shared/form/CommandPreviewPanel';
import { Money, Text } from '../../shared/form/inputs';
import { useTyped } from '../../shared/form/suggestions';
import { ALL_ROWS } from '../../shared/list/all-rows';
import { useChain } from '../account/chain';
import { useLiveBalance } from '../account/live-balance';
import { ExcessDepositInput } from '../ExcessDepositInput';
import { ActionDialog, type ActionProps } from './ActionDialog';

/** What the account still holds of a deposit that was paid before the books began. */
function useAlreadyHeld(tenancy: Tenancy): Cents | undefined {
  const ids = [tenancy, ...useChain(tenancy)].map(({ id }) => id);
  const { data } = useGetList<Adjustment>('adjustments', {
    filter: { tenancy_id: ids, kind: ['deposit_held', 'deposit_returned'], status: 'posted' },
    pagination: ALL_ROWS,
  });
  return (
    data && sumOf(data, ({ kind, amount }) => toCents(kind === 'deposit_held' ? amount : -amount))
  );
}

function DepositOutlook({ tenancy }: { tenancy: Tenancy }) {
  const security_deposit = useTyped<number>('security_deposit');
  const already_held = useTyped<number>('already_held');
  const excess_deposit = useTyped<string>('excess_deposit');
  const balance = useLiveBalance(tenancy);
  const held = useAlreadyHeld(tenancy);

  const kept = already_held ?? security_deposit;
  const excess = held === undefined || kept === null ? 0 : held - toCents(kept);
  const isAnswered = held !== undefined && (excess <= 0 || excess_deposit);
  const body = { security_deposit, already_held, excess_deposit, reason: 'Deposit changed' };
  const preview = useCommandPreview(
    `tenancies/${tenancy.id}/change-deposit`,
    security_deposit !== null && isAnswered ? body : null,
  );

  return (
    <>
      <ExcessDepositInput excess={excess} />
      <CommandPreviewPanel preview={preview} balance={balance} />
    </>
  );
}

export default function ChangeDepositDialog({ tenancy, onClose }: ActionProps) {
  return (
    <ActionDialog
      tenancy={tenancy}
      route="change-deposit"
      title="Change Deposit"
      intro="For a deposit that was agreed anew, or entered wrongly."
      submitLabel="Change Deposit"
      successMessage="Deposit changed"
      initialValues={{ security_deposit: tenancy.security_deposit }}
      onClose={onClose}
    >
      <Money source="security_deposit" label="Security Deposit" required />
      <Money
        source="already_held"
        label="Already Held"
        hint="The part that was paid before the books began. Leave it blank to keep it as it is."
      />
      <Text source="reason" label="Reason" required />
      <DepositOutlook tenancy={tenancy} />
    </ActionDialog>
  );
}
