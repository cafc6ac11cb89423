import type { TENANCY_STEPS } from '../../../../common/options';
import type { Tenancy } from '../../api/records';
import { CommandPreviewPanel, useCommandPreview } from '../../shared/form/CommandPreviewPanel';
import { useLiveBalance } from '../account/live-balance';
import { ActionDialog, type ActionProps } from './ActionDialog';

type Step = (typeof TENANCY_STEPS)[number];

const ENDING =
  'The tenancy gets its end date back, and rent that was credited is charged again. The next rent run bills any later months.';

const WORDS: Record<Step, { name: string; intro: string }> = {
  notice: {
    name: 'Notice',
    intro: ENDING,
  },
  move_out: {
    name: 'Move-Out',
    intro: ENDING,
  },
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
  const { tenancy, step, onClose } = props;
  const { name, intro } = WORDS[step];
  const balance = useLiveBalance(tenancy);
  const preview = useCommandPreview(`tenancies/${tenancy.id}/undo`, { step });

  return (
    <ActionDialog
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
      onClose={onClose}
    >
      <CommandPreviewPanel preview={preview} balance={balance} />
    </ActionDialog>
  );
}
