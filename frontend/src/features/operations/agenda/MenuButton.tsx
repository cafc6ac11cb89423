import type { SvgIconComponent } from '@mui/icons-material';
import { Button, IconButton } from '@mui/material';
import type { useDropdownMenu } from '../../../ui/DropdownMenu';

interface MenuButtonProps {
  menu: ReturnType<typeof useDropdownMenu>;
  label: string;
  /** The row's title, which tells the buttons of a list apart. */
  about: string;
  /** Replaces the label, where this is not the row's next step. */
  icon?: SvgIconComponent;
}

const fingerSized = { '@media (pointer: coarse)': { minWidth: 40, minHeight: 40 } };

export function MenuButton({ menu, label, about, icon: Icon }: MenuButtonProps) {
  const props = { ...menu.opener, 'aria-label': `${label} ${about}`, sx: fingerSized };

  return Icon ? (
    <IconButton size="small" title={label} {...props}>
      <Icon fontSize="small" />
    </IconButton>
  ) : (
    <Button size="small" variant="outlined" {...props}>
      {label}
    </Button>
  );
}
