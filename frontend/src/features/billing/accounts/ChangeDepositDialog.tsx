import { type Cents, sumOf, toCents } from '../../../../../common/money';
import type { Tenancy } from '../../../api/generated/types';
import { useAllRecords, useLatest } from '../../../api/reads';
import {
  CommandPreviewPanel,
  useCommandPreview,
} from '../../../records/commands/CommandPreviewPanel';
import { inputFor } from '../../../records/form/FieldInput';
import { useInputValue } from '../../../ui/form/suggestions';
import { TENANT_READS_THIS } from '../../../ui/money';
import { ExcessDepositInput } from '../../leasing/tenancies/ExcessDepositInput';
import {
  type ActionProps,
  TenancyActionDialog,
} from '../../leasing/tenancies/lifecycle/TenancyActionDialog';
import { useChain } from '../../leasing/tenancies/tenancy-queries';

const Input = inputFor('ChangeDeposit');

/** Returns how much the account still holds of a deposit that was paid before billing began here. */
function useAlreadyHeld(tenancy: Tenancy): Cents | undefined {
  const ids = [tenancy, ...useChain(tenancy)].map(({ id }) => id);
  const { data } = useAllRecords('adjustments', {
    tenancy_id: ids,
    kind: ['deposit_held', 'deposit_returned'],
    status: 'posted',
  });
  return (
    data && sumOf(data, ({ kind, amount }) => toCents(kind === 'deposit_held' ? amount : -amount))
  );
}

function DepositPreview({ tenancy }: { tenancy: Tenancy }) {
  const security_deposit = useInputValue<number>('security_deposit');
  const already_held = useInputValue<number>('already_held');
  const excess_deposit = useInputValue<string>('excess_deposit');
  const balance = useLatest('tenancies', tenancy).account_balance;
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

export default function ChangeDepositDialog({ tenancy }: ActionProps) {
  return (
    <TenancyActionDialog
      tenancy={tenancy}
      route="change-deposit"
      title="Change Deposit"
      intro="For a deposit that was agreed anew, or entered wrongly."
      submitLabel="Change Deposit"
      successMessage="Deposit changed"
      initialValues={{ security_deposit: tenancy.security_deposit }}
    >
      <Input source="security_deposit" />
      <Input
        source="already_held"
        hint="The part that was paid before the books began. Leave it blank to keep it as it is."
      />
      <Input source="reason" hint={TENANT_READS_THIS} />
      <DepositPreview tenancy={tenancy} />
    </TenancyActionDialog>
  );
}
