import { useGetOne } from 'react-admin';
import { dayInSingapore, formatDay } from '../../../../../common/calendar';
import { formatCents, formatDollars, toCents } from '../../../../../common/money';
import { whoMay } from '../../../../../common/permissions';
import { capitalise } from '../../../../../common/terms';
import type { Procurement, Renovation } from '../../../api/generated/types';
import WorkflowDialog from '../../../records/detail/WorkflowDialog';
import { hasPermission } from '../../../records/registry/registry';
import { NextStepCard, type Step } from '../shared/NextStepCard';
import { vendorOf } from './order-text';
import { ReceiveDialog } from './ReceiveDialog';

function describeAwaited({ status, committed, expected_date }: Procurement): string {
  const isLate = expected_date !== null && expected_date < dayInSingapore();
  return [
    status === 'approved'
      ? 'Send the PDF to the vendor, and receive each delivery when it arrives.'
      : `${formatDollars(committed)} of it is still to come. Receive that when it arrives, or close the order if it will not.`,
    expected_date && `It ${isLate ? 'was' : 'is'} due by ${formatDay(expected_date)}.`,
    !hasPermission('post') && `Receiving enters a bill, so ask ${whoMay('post')} to do it.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function advice(order: Procurement): string {
  const reason = order.reason ? ` The reason: ${order.reason}` : '';
  switch (order.status) {
    case 'draft':
      return 'Check the lines, and approve the order. Its PDF can then go to the vendor.';
    case 'approved':
    case 'partly_received':
      return describeAwaited(order);
    case 'received':
      return 'Everything has arrived. What is owed for it is on the bills of its deliveries.';
    case 'closed':
      return `The order is closed, and the rest will not come.${reason}`;
    case 'cancelled':
      return `The order is cancelled.${reason}`;
  }
}

/** Approving and reopening both commit what has not arrived. */
function CommitDialog({ order, action }: { order: Procurement; action: 'approve' | 'reopen' }) {
  const id = order.renovation_id ?? '';
  const renovation = useGetOne<Renovation>('renovations', { id }, { enabled: id !== '' }).data;
  const amount = toCents(order.total) - toCents(order.received_total);
  const commits = `This commits ${formatCents(amount)} to ${vendorOf(order)}. Nothing is billed until it arrives.`;

  const left = toCents(renovation?.remaining ?? 0) - amount;
  const budget =
    left < 0
      ? `be ${formatCents(-left)} over its budget`
      : `have ${formatCents(left)} of its budget left`;
  return (
    <WorkflowDialog
      resource="procurements"
      record={order}
      name={order.procurement_number}
      action={action}
      label={capitalise(action)}
      description={renovation ? `${commits} ${renovation.title} will ${budget}.` : commits}
    />
  );
}

export function OrderNextStep({ order }: { order: Procurement }) {
  const { status, procurement_number } = order;
  const steps: Step[] = [
    {
      action: 'approve',
      label: 'Approve',
      isNext: true,
      dialog: <CommitDialog order={order} action="approve" />,
    },
    { action: 'receive', label: 'Receive', isNext: true, dialog: <ReceiveDialog order={order} /> },
    {
      action: 'revise',
      label: 'Revise',
      description: 'The order becomes a draft, which you can edit and approve again.',
      successMessage: `${procurement_number} is a draft again`,
    },
    {
      action: 'close',
      label: 'Close Order',
      description: `The remaining ${formatDollars(order.committed)} will not come, and is no longer committed. What has arrived stays.`,
    },
    {
      action: 'cancel',
      label: 'Cancel Order',
      description: 'Nothing will come of it. If the vendor has the order, tell them too.',
    },
    {
      action: 'reopen',
      label: 'Reopen',
      dialog: <CommitDialog order={order} action="reopen" />,
    },
  ];

  return (
    <NextStepCard
      resource="procurements"
      record={order}
      // Until something has arrived, closing would only be another word for cancelling.
      steps={steps.filter(({ action }) => action !== 'close' || status !== 'approved')}
    >
      {advice(order)}
    </NextStepCard>
  );
}
