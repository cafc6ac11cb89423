import Pause from '@mui/icons-material/Pause';
import PlayArrow from '@mui/icons-material/PlayArrow';
import Stop from '@mui/icons-material/StopOutlined';
import { Alert } from '@mui/material';
import { DAYS_TO_PAY } from '../../../../../common/billing';
import { DetailPage } from '../../../records/detail/DetailPage';
import { RecordActions } from '../../../records/detail/RecordActions';
import { RelatedCard } from '../../../records/detail/RelatedCard';
import { viewFields } from '../../../records/fields/view-fields';
import { LinkFact } from '../../../records/links/RecordLink';
import type { RecordProps } from '../../../records/registry/definitions';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { BILL_TABLE } from '../bills/BillList';
import { PayeeCard } from '../shared/payee';
import {
  describeMonthly,
  END_EFFECT,
  ownerOf,
  PAUSE_EFFECT,
  RESUME_EFFECT,
  ScheduleBadge,
} from './schedule-text';

const { Field } = viewFields('recurring-bills');

const WORKFLOW = {
  pause: { icon: <Pause />, description: PAUSE_EFFECT },
  resume: { icon: <PlayArrow />, description: RESUME_EFFECT },
  end: { icon: <Stop />, description: END_EFFECT },
};

export default function RecurringBillDetail(props: RecordProps<'recurring-bills'>) {
  const schedule = props.record;
  const { property, stopped_because } = schedule;

  return (
    <DetailPage
      title={schedule.description}
      subtitle={`${schedule.recurring_bill_number} · ${ownerOf(schedule)}`}
      badge={<ScheduleBadge schedule={schedule} />}
      actions={<RecordActions {...props} workflow={WORKFLOW} />}
      aside={<PayeeCard payee={schedule.payee} />}
    >
      {stopped_because && (
        <Alert severity="warning" role="note">
          {stopped_because}, so no bill is raised. Put that right, and the bills that were missed
          are raised. If they are not owed, end it.
        </Alert>
      )}
      <FactsCard title="Terms">
        <Field record={schedule} source="amount" />
        <Fact label="Repeats" value={describeMonthly(schedule.first_date)} />
        <Field record={schedule} source="next_date" label="Next Bill" />
        <Field record={schedule} source="first_date" />
        <Field record={schedule} source="last_date" />
        <Fact label="Days to Pay" value={String(schedule.days_to_pay ?? DAYS_TO_PAY)} />
        {property && (
          <LinkFact
            label="Property"
            page="properties"
            id={property.id}
            value={property.property_name}
          />
        )}
        {schedule.category && <Field record={schedule} source="category" />}
        {schedule.account && (
          <Fact label="Account" value={schedule.account_name ?? schedule.account} />
        )}
      </FactsCard>
      <RelatedCard
        resource="bills"
        filter={{ recurring_bill_id: schedule.id }}
        table={BILL_TABLE}
        without={['For', 'Payee']}
      />
    </DetailPage>
  );
}
