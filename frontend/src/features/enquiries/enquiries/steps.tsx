import { lazy, type ReactNode } from 'react';
import { formatDollars } from '../../../../../common/money';
import type { Enquiry } from '../../../api/generated/types';
import WorkflowDialog from '../../../records/detail/WorkflowDialog';
import { HoldDialog, LoseDialog, ViewingDialog } from './step-dialogs';

const WinDialog = lazy(() => import('./WinDialog'));

interface Step {
  action: Enquiry['available_actions'][number];
  to: Enquiry['status'];
  label: string;
  dialog: ReactNode;
}

/** The steps that are open to the user now, the usual next one first. */
export function stepsOf(enquiry: Enquiry): Step[] {
  const { status, enquiry_number: name, fee_held } = enquiry;
  const feeNote = fee_held > 0 ? ` The booking fee of ${formatDollars(fee_held)} stays held.` : '';

  const backToNew = (
    action: Step['action'],
    label: string,
    done: string,
    description: string,
  ): Step => ({
    action,
    to: 'new',
    label,
    dialog: (
      <WorkflowDialog
        resource="enquiries"
        record={enquiry}
        successMessage={done}
        {...{ action, name: `for ${name}`, label, description }}
      />
    ),
  });
  const viewing: Step = {
    action: 'schedule-viewing',
    to: 'viewing',
    label: status === 'viewing' ? 'Reschedule' : 'Schedule Viewing',
    dialog: <ViewingDialog enquiry={enquiry} />,
  };
  const hold: Step = {
    action: 'hold',
    to: 'held',
    label: status === 'held' ? 'Change Hold' : 'Hold Room',
    dialog: <HoldDialog enquiry={enquiry} />,
  };
  const win: Step = {
    action: 'win',
    to: 'won',
    label: 'Make Tenancy',
    dialog: <WinDialog enquiry={enquiry} />,
  };

  const steps: Step[] = [
    ...(status === 'new'
      ? [viewing, hold, win]
      : status === 'viewing'
        ? [hold, viewing, win]
        : [win, hold]),
    { action: 'lose', to: 'lost', label: 'Mark as Lost', dialog: <LoseDialog enquiry={enquiry} /> },
    backToNew('cancel-viewing', 'Cancel Viewing', 'Viewing cancelled', 'It leaves the calendar.'),
    backToNew(
      'release',
      'Release Hold',
      'Hold released',
      `Others can then take the room.${feeNote}`,
    ),
    backToNew(
      'reopen',
      'Reopen Enquiry',
      `${name} reopened`,
      status === 'won'
        ? 'It goes back to New, and any booking fee is held again.'
        : 'It goes back to New.',
    ),
  ];
  return enquiry.erased
    ? []
    : steps.filter(({ action }) => enquiry.available_actions.includes(action));
}
