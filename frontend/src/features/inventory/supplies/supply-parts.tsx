import type { ButtonProps } from '@mui/material';
import { lazy } from 'react';
import type { Supply } from '../../../api/generated/types';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { Badge } from '../../../ui/Badge';
import type { StockDialogProps } from './StockDialog';

const StockDialog = lazy(() => import('./StockDialog'));

const LABELS = { used: 'Use', counted: 'Count', received: 'Add Stock' };

type StockButtonProps = StockDialogProps & Pick<ButtonProps, 'variant' | 'color' | 'size'>;

export function StockButton({ supply, kind, ...button }: StockButtonProps) {
  return (
    <ActionButton
      action="create"
      resource="stock-movements"
      dialog={<StockDialog supply={supply} kind={kind} />}
      aria-label={`${LABELS[kind]}${kind === 'received' ? ' of' : ''} ${supply.name}`}
      variant="outlined"
      color="inherit"
      startIcon={null}
      {...button}
    >
      {LABELS[kind]}
    </ActionButton>
  );
}

export function LowBadge({ supply: { is_low, in_stock } }: { supply: Supply }) {
  if (!is_low) return null;
  return in_stock === 0 ? <Badge tone="red">Out</Badge> : <Badge tone="orange">Low</Badge>;
}

/** It is low, also with what is on order. */
export const needsOrder = ({ reorder_level, in_stock, on_order }: Supply) =>
  reorder_level !== null && in_stock + on_order <= reorder_level;
