import EventRepeat from '@mui/icons-material/EventRepeatOutlined';
import type { RecurringBill } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { viewFields } from '../../../records/fields/view-fields';
import { LinkFact } from '../../../records/links/RecordLink';
import type { RecordProps } from '../../../records/registry/definitions';
import { hasPermission } from '../../../records/registry/registry';
import { ActionRow, CardNote, DetailCard } from '../../../ui/cards/DetailCard';
import { FactsCard } from '../../../ui/cards/Facts';
import { RepeatDialog } from '../bills/RepeatDialog';
import { describeMonthly } from './schedule-text';

const { Field } = viewFields('recurring-bills');

function ScheduleCard({ id }: { id: string }) {
  const { data: schedule } = useJson<RecurringBill>(`recurring-bills/${id}`);
  if (!schedule) return null;

  return (
    <FactsCard title="Recurring Bill">
      <LinkFact
        label={describeMonthly(schedule.first_date)}
        page="recurring-bills"
        id={id}
        value={`${schedule.recurring_bill_number} · ${schedule.description}`}
        wide
      />
      <Field record={schedule} source="next_date" label="Next Bill" />
    </FactsCard>
  );
}

/** On a bill's page: the schedule that it belongs to, or the offer to start one. */
export default function RepeatCard({ record: bill }: RecordProps<'bills'>) {
  if (bill.recurring_bill_id) return <ScheduleCard id={bill.recurring_bill_id} />;

  const belongsTo =
    bill.lease_id ??
    bill.tenancy_id ??
    bill.procurement_id ??
    bill.renovation_id ??
    bill.work_orders[0];
  if (belongsTo || bill.voided_on || !hasPermission('post')) return null;

  return (
    <DetailCard title="Recurring Bill">
      <CardNote>If it is the same each month, the later bills can be entered for you.</CardNote>
      <ActionRow>
        <ActionButton
          action="edit"
          resource="recurring-bills"
          startIcon={<EventRepeat />}
          dialog={<RepeatDialog bill={bill} />}
        >
          Repeat Monthly
        </ActionButton>
      </ActionRow>
    </DetailCard>
  );
}
