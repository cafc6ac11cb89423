import type { Tenancy } from '../../../../api/generated/types';
import { useLatest } from '../../../../api/reads';
import {
  CommandPreviewPanel,
  useCommandPreview,
} from '../../../../records/commands/CommandPreviewPanel';

interface StepPreviewProps {
  tenancy: Tenancy;
  /** The last part of the command's route. */
  route: string;
  /** Null while the form is incomplete. */
  body: object | null;
}

/** What a command about a tenancy would credit or charge, and what the account then owes. */
export function StepPreview({ tenancy, route, body }: StepPreviewProps) {
  const balance = useLatest('tenancies', tenancy).account_balance;
  const preview = useCommandPreview(`tenancies/${tenancy.id}/${route}`, body);
  return <CommandPreviewPanel preview={preview} balance={balance} />;
}
