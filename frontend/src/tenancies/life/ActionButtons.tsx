import ExpandMore from '@mui/icons-material/ExpandMore';
import { Button, Divider, MenuItem } from '@mui/material';
import { DropMenu, useDropMenu } from '../../shared/DropMenu';
import { type Action, ACTION_LABELS } from './stage';

/** The menu's parts: a tenancy's life, its everyday money, corrections, and ways back. */
const GROUPS: Action[][] = [
  ['renew', 'changeRoom', 'notice', 'moveOut', 'settle', 'refundCredit'],
  ['charge'],
  ['changeDeposit', 'openingBalance', 'writeOff'],
  ['undoNotice', 'undoMoveOut', 'undoRenewal', 'undoRoomChange', 'undoCancellation', 'cancel'],
];

interface ActionButtonsProps {
  actions: Action[];
  next?: Action;
  onChoose: (action: Action) => void;
}

/** The next step and the receipt, which is the daily task, are buttons. The rest are in a menu. */
export function ActionButtons({ actions, next, onChoose }: ActionButtonsProps) {
  const menu = useDropMenu();
  const groups = GROUPS.map((group) =>
    group.filter((action) => action !== next && actions.includes(action)),
  ).filter((group) => group.length > 0);

  function choose(action: Action) {
    menu.close();
    onChoose(action);
  }

  return (
    <>
      {next && (
        <Button variant="contained" onClick={() => choose(next)}>
          {ACTION_LABELS[next]}
        </Button>
      )}
      {next !== 'receipt' && actions.includes('receipt') && (
        <Button variant="outlined" color="inherit" onClick={() => choose('receipt')}>
          {ACTION_LABELS.receipt}
        </Button>
      )}
      <Button variant="outlined" color="inherit" endIcon={<ExpandMore />} {...menu.opener}>
        More Actions
      </Button>
      <DropMenu menu={menu}>
        {groups.flatMap((group, index) => [
          index > 0 && <Divider key={index} component="li" sx={{ my: 1 }} />,
          ...group.map((action) => (
            <MenuItem key={action} onClick={() => choose(action)}>
              {ACTION_LABELS[action]}
            </MenuItem>
          )),
        ])}
      </DropMenu>
    </>
  );
}
