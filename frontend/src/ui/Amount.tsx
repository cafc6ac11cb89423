import { Box } from '@mui/material';
import { formatDollars } from '../../../common/money';
import type { Column } from './table/table';

interface AmountProps {
  dollars: number;
  strong?: boolean;
  /** Strikes the amount through. */
  isVoid?: boolean;
}

/** Zero is muted, so that the other amounts in a column stand out. */
export function Amount({ dollars, strong, isVoid }: AmountProps) {
  return (
    <Box
      component="span"
      sx={{
        whiteSpace: 'nowrap',
        fontVariantNumeric: 'tabular-nums',
        fontWeight: strong ? 600 : undefined,
        color: dollars === 0 || isVoid ? 'text.secondary' : undefined,
        textDecoration: isVoid ? 'line-through' : undefined,
      }}
    >
      {formatDollars(dollars)}
    </Box>
  );
}

/** A right-aligned column of money. */
export function amountColumn<Row>(
  label: string,
  dollarsOf: (row: Row) => number,
  sortBy?: string,
): Column<Row> {
  return { label, sortBy, align: 'right', render: (row) => <Amount dollars={dollarsOf(row)} /> };
}
