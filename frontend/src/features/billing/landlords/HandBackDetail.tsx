import Undo from '@mui/icons-material/Undo';
import { Typography } from '@mui/material';
import type { HandBack } from '../../../api/generated/types';
import { ActionButton } from '../../../records/buttons/ActionButton';
import {
  CommandPreviewPanel,
  useCommandPreview,
} from '../../../records/commands/CommandPreviewPanel';
import { useCommand } from '../../../records/commands/writes';
import { DetailPage } from '../../../records/detail/DetailPage';
import { viewFields } from '../../../records/fields/view-fields';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { LinkFact } from '../../../records/links/RecordLink';
import type { RecordProps } from '../../../records/registry/definitions';
import { Amount } from '../../../ui/Amount';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { formatMoney } from '../../../ui/format';
import { MoneyBadge } from '../shared/MoneyBadge';
import { VoidNotice } from '../shared/voiding';
import DebtsCard from './DebtsCard';
import { HandBackBreakdown } from './HandBackBreakdown';
import { ReceiptsCard } from './LandlordReceiptList';
import { LeaseLinks } from './LeaseLinks';
import { ReceiveButton } from './ReceiveButton';

const { Field } = viewFields('hand-backs');
const Input = inputFor('VoidHandBack');

function VoidDialog({ handBack }: { handBack: HandBack }) {
  const path = `hand-backs/${handBack.id}/void`;
  const number = handBack.hand_back_number;

  return (
    <FormDialog
      narrow
      title={`Void ${number}?`}
      submitLabel="Void Hand-Back"
      pendingLabel="Voiding..."
      failureMessage="Failed to void hand-back."
      successMessage={`${number} voided`}
      initialValues={{}}
      save={useCommand(path)}
    >
      <Typography>
        The lease and its renewals run to their agreed ends, and the deposit is lodged again.
      </Typography>
      <Input source="reason" autoFocus />
      <CommandPreviewPanel preview={useCommandPreview(path, { reason: 'Hand-back voided' })} />
    </FormDialog>
  );
}

export default function HandBackDetail({ record: handBack }: RecordProps<'hand-backs'>) {
  const { id, hand_back_number: reference, outstanding: owed, bill_id, due_to_us } = handBack;

  return (
    <DetailPage
      title={`Hand-Back of ${handBack.property.property_name}`}
      subtitle={reference}
      badge={<MoneyBadge status={handBack.status} />}
      actions={
        <>
          {owed > 0 && <ReceiveButton debt={{ id, reference, owed }} />}
          {!handBack.voided_on && (
            <ActionButton
              action="delete"
              resource="hand-backs"
              startIcon={<Undo />}
              dialog={<VoidDialog handBack={handBack} />}
            >
              Void
            </ActionButton>
          )}
        </>
      }
      aside={
        <FactsCard title="Details">
          <Field record={handBack} source="date" label="Handed Back" />
          <LeaseLinks record={handBack} />
          {due_to_us > 0 && (
            <>
              <Field record={handBack} source="due_date" label="Due By" />
              <Fact label="Deposit Still Due" value={<Amount dollars={owed} strong />} />
            </>
          )}
          {bill_id && (
            <LinkFact label="Bill" page="bills" id={bill_id} value={formatMoney(handBack.to_pay)} />
          )}
        </FactsCard>
      }
    >
      <VoidNotice record={handBack} />
      <DetailCard title="Deposit">
        <HandBackBreakdown figures={handBack} />
      </DetailCard>
      {due_to_us > 0 && <ReceiptsCard debtId={id} />}
      {!handBack.voided_on && (
        <DebtsCard resource="properties" record={handBack.property} besides={id} />
      )}
    </DetailPage>
  );
}
