import EventBusy from '@mui/icons-material/EventBusyOutlined';
import MoreVert from '@mui/icons-material/MoreVert';
import { IconButton, MenuItem } from '@mui/material';
import type { ChargeView as Charge } from '../../../api/generated/types';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { mayAccess } from '../../../records/registry/registry';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { DropdownMenu, useDropdownMenu } from '../../../ui/DropdownMenu';
import {
  ChargeCreate,
  type ChargeCreateProps,
  ChargeDelete,
  ChargeEdit,
  ChargeEnd,
} from './charge-dialogs';

/** With a tenancy, they are the small buttons of its card. */
export function AddChargeButtons(props: Omit<ChargeCreateProps, 'noun'>) {
  return (['Charge', 'Discount'] as const).map((noun) => (
    <ActionButton
      key={noun}
      action="create"
      resource="charges"
      {...(noun === 'Discount' && !props.tenancyId && { variant: 'outlined', color: 'inherit' })}
      {...(props.tenancyId && { variant: 'text', size: 'small' })}
      dialog={<ChargeCreate {...props} noun={noun} />}
    >
      Add {noun}
    </ActionButton>
  ));
}

/** A share of utilities follows from its bill, so it can only be deleted. */
function actionsOn(charge: Charge, staysOnPage: boolean) {
  const edit = { label: 'Edit', action: 'edit', dialog: <ChargeEdit charge={charge} /> } as const;
  const end = {
    label: 'End',
    action: 'edit',
    startIcon: <EventBusy />,
    dialog: <ChargeEnd charge={charge} />,
  } as const;
  const deletion = <ChargeDelete charge={charge} staysOnPage={staysOnPage} />;

  return [
    ...(charge.bill_id ? [] : [edit]),
    ...(charge.frequency === 'monthly' && charge.status !== 'ended' ? [end] : []),
    { label: 'Delete', action: 'delete', dialog: deletion } as const,
  ];
}

export function ChargeButtons({ charge }: { charge: Charge }) {
  return actionsOn(charge, false).map(({ label, ...button }) => (
    <ActionButton key={label} resource="charges" {...button}>
      {label}
    </ActionButton>
  ));
}

export function ChargeMenu({ charge }: { charge: Charge }) {
  const menu = useDropdownMenu();
  const openDialog = useOpenDialog();
  if (!mayAccess('charges', 'edit')) return null;

  return (
    <>
      <IconButton size="small" aria-label={`Actions for ${charge.description}`} {...menu.opener}>
        <MoreVert fontSize="small" />
      </IconButton>
      <DropdownMenu menu={menu}>
        {actionsOn(charge, true).map(({ label, dialog }) => (
          <MenuItem
            key={label}
            onClick={() => {
              menu.close();
              openDialog(dialog);
            }}
          >
            {label}
          </MenuItem>
        ))}
      </DropdownMenu>
    </>
  );
}
