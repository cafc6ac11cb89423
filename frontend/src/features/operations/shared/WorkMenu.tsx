import MoreHoriz from '@mui/icons-material/MoreHoriz';
import { IconButton, MenuItem } from '@mui/material';
import { DropdownMenu, useDropdownMenu } from '../../../ui/DropdownMenu';

interface MenuChoice {
  label: string;
  onChoose: () => void;
}

/** The less usual actions of a record. Items that are false are left out, as is an empty menu. */
export function WorkMenu({ label, items }: { label: string; items: (MenuChoice | false)[] }) {
  const menu = useDropdownMenu();
  const offered = items.filter((item) => item !== false);
  if (offered.length === 0) return null;

  return (
    <>
      <IconButton aria-label={label} {...menu.opener}>
        <MoreHoriz fontSize="small" />
      </IconButton>
      <DropdownMenu menu={menu}>
        {offered.map((item) => (
          <MenuItem
            key={item.label}
            onClick={() => {
              menu.close();
              item.onChoose();
            }}
          >
            {item.label}
          </MenuItem>
        ))}
      </DropdownMenu>
    </>
  );
}
