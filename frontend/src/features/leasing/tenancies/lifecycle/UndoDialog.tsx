import { TENANCY_STEPS } from '../../../../../../common/options';
import type { Tenancy } from '../../../../api/generated/types';
import { useLatest } from '../../../../api/reads';
import {
  CommandPreviewPanel,
  useCommandPreview,
} from '../../../../records/commands/CommandPreviewPanel';
import { type ActionProps, TenancyActionDialog } from './TenancyActionDialog';

type Step = (typeof TENANCY_STEPS)[number];

const UNDO_ENDING_INTRO =
  'The tenancy gets its end date back, or is rolling again, and rent that was credited is charged again. The next rent run bills any later months.';

const STEP_TEXT: Record<Step, { name: string; intro: string }> = {
  notice: { name: 'Notice', intro: UNDO_ENDING_INTRO },
  move_out: { name: 'Move-Out', intro: UNDO_ENDING_INTRO },
  renewal: {
    name: 'Renewal',
    intro:
      'This tenancy is cancelled and its invoices are voided. The earlier one keeps the deposit, and can be renewed anew.',
  },
  room_change: {
    name: 'Room Change',
    intro:
      'This tenancy is cancelled and its invoices are voided. The tenancy of the old room gets its end date back, and is charged its rent for those days.',
  },
  cancellation: {
    name: 'Cancellation',
    intro: 'The tenancy takes its room and its days again.',
  },
};

export default function UndoDialog(props: ActionProps<Tenancy> & { step: Step }) {
  const { tenancy, step } = props;
  const { name, intro } = STEP_TEXT[step];
  const balance = useLatest('tenancies', tenancy).account_balance;
  const preview = useCommandPreview(`tenancies/${tenancy.id}/undo`, { step });

  return (
    <TenancyActionDialog
      tenancy={tenancy}
      route="undo"
      title={`Undo ${name}`}
      intro={intro}
      submitLabel={`Undo ${name}`}
      submitDisabled={!preview.data}
      successMessage={`${name} undone`}
      initialValues={{}}
      toBody={() => ({ step })}
      opens={step === 'renewal' || step === 'room_change' ? 'tenancies' : undefined}
    >
      <CommandPreviewPanel preview={preview} balance={balance} />
    </TenancyActionDialog>
  );
}
