import type { ButtonProps } from '@mui/material';
import { CreateButton } from '../../../records/form/form-buttons';

type Props = { id: string; name: string } & Pick<ButtonProps, 'variant' | 'color' | 'size'>;

/** Starts an order for a supply. */
export function OrderButton({ id, name, ...button }: Props) {
  return (
    <CreateButton
      resource="procurements"
      defaults={{ supply_id: id }}
      variant="outlined"
      startIcon={null}
      aria-label={`Order ${name}`}
      {...button}
    >
      Order
    </CreateButton>
  );
}
