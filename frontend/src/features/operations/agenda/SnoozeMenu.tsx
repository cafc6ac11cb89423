import Snooze from '@mui/icons-material/Snooze';
import { Button, MenuItem } from '@mui/material';
import { lazy } from 'react';
import { addDays, type Day, dayInSingapore, formatDay } from '../../../../../common/calendar';
import { postJson } from '../../../api/data-provider';
import type { Notification } from '../../../api/generated/types';
import { hasPermission } from '../../../records/registry/registry';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { DropdownMenu, useDropdownMenu } from '../../../ui/DropdownMenu';
import { useRowCommand } from '../shared/row-commands';
import { MenuButton } from './MenuButton';

const SnoozeDialog = lazy(() => import('./SnoozeDialog'));

const PERIODS = { 'Until tomorrow': 1, 'For a week': 7, 'For 30 days': 30 };

interface SnoozeMenuProps {
  notification: Notification;
  isNextStep?: boolean;
}

/** Snoozes a notification, or brings back one that is snoozed. */
export function SnoozeMenu({ notification, isNextStep }: SnoozeMenuProps) {
  const { id, subject, snoozed_until } = notification;
  const menu = useDropdownMenu();
  const run = useRowCommand();
  const openDialog = useOpenDialog();
  if (!hasPermission('write')) return null;

  function snooze(until: Day) {
    menu.close();
    run({
      send: () => postJson(`notifications/${id}/snooze`, { until }),
      success: `“${subject}” snoozed until ${formatDay(until)}`,
      failure: `Could not snooze “${subject}”`,
    });
  }
  function chooseDay() {
    menu.close();
    openDialog(<SnoozeDialog notification={notification} />);
  }
  const unsnooze = () =>
    run({
      send: () => postJson(`notifications/${id}/unsnooze`),
      success: `“${subject}” is back`,
      failure: `Could not bring back “${subject}”`,
    });

  if (snoozed_until) {
    return (
      <Button size="small" variant="outlined" aria-label={`Unsnooze ${subject}`} onClick={unsnooze}>
        Unsnooze
      </Button>
    );
  }
  return (
    <>
      <MenuButton
        menu={menu}
        label="Snooze"
        about={subject}
        icon={isNextStep ? undefined : Snooze}
      />
      <DropdownMenu menu={menu}>
        {Object.entries(PERIODS).map(([label, days]) => (
          <MenuItem key={label} onClick={() => snooze(addDays(dayInSingapore(), days))}>
            {label}
          </MenuItem>
        ))}
        <MenuItem onClick={chooseDay}>Until a day...</MenuItem>
      </DropdownMenu>
    </>
  );
}
