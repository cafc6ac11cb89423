import PersonAdd from '@mui/icons-material/PersonAddAltOutlined';
import { MenuItem } from '@mui/material';
import { lazy } from 'react';
import { postJson, putJson } from '../../../api/data-provider';
import type { Notification, OpenWork } from '../../../api/generated/types';
import { hasPermission } from '../../../records/registry/registry';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { DropdownMenu, useDropdownMenu } from '../../../ui/DropdownMenu';
import { useAssignees } from '../shared/colleagues';
import { useRowCommand } from '../shared/row-commands';
import { MenuButton } from './MenuButton';

const VendorDialog = lazy(() => import('./VendorDialog'));

type Assignable = OpenWork | Notification;

const isWork = (item: Assignable) => 'resource' in item;
const titleOf = (item: Assignable) => (isWork(item) ? item.title : item.subject);

function sendAssignment(item: Assignable, assignee_id: string | null) {
  return isWork(item)
    ? putJson(`${item.resource}/${item.id}`, { assignee_id, version: item.version })
    : postJson(`notifications/${item.id}/assign`, { assignee_id });
}

/** A component of its own, so that the colleagues are fetched only once the menu opens. */
function Choices({ item, menu }: { item: Assignable; menu: ReturnType<typeof useDropdownMenu> }) {
  const colleagues = useAssignees(isWork(item) && item.resource !== 'tickets' ? 'work' : 'write');
  const run = useRowCommand();
  const openDialog = useOpenDialog();
  const title = `“${titleOf(item)}”`;

  function assign(id: string | null, name = '') {
    menu.close();
    run({
      send: () => sendAssignment(item, id),
      success: id ? `${title} assigned to ${name === 'Me' ? 'you' : name}` : `${title} unassigned`,
      failure: `Could not assign ${title}`,
    });
  }
  function chooseVendor(order: OpenWork) {
    menu.close();
    openDialog(<VendorDialog order={order} />);
  }
  if (colleagues.length === 0) return null;

  return (
    <DropdownMenu menu={menu}>
      {colleagues.map(({ id, name }) => (
        <MenuItem key={id} selected={id === item.assignee?.id} onClick={() => assign(id, name)}>
          {name}
        </MenuItem>
      ))}
      {isWork(item) && item.resource === 'maintenance' && (
        <MenuItem onClick={() => chooseVendor(item)}>A vendor...</MenuItem>
      )}
      {item.assignee && <MenuItem onClick={() => assign(null)}>Nobody</MenuItem>}
    </DropdownMenu>
  );
}

export function AssignMenu({ item, isNextStep }: { item: Assignable; isNextStep?: boolean }) {
  const menu = useDropdownMenu();
  if (!hasPermission('write')) return null;

  return (
    <>
      <MenuButton
        menu={menu}
        label="Assign"
        about={titleOf(item)}
        icon={isNextStep ? undefined : PersonAdd}
      />
      {menu.anchor && <Choices item={item} menu={menu} />}
    </>
  );
}
