import Close from '@mui/icons-material/Close';
import { Box, Button, IconButton, Typography } from '@mui/material';
import { lazy, type ReactNode } from 'react';
import { useOpenDialog } from '../../ui/dialogs/DialogHost';
import type { Selection } from '../../ui/table/selection';
import type { BulkAction, GroupAction } from './bulk-actions';
import type LoadedBulkDialog from './BulkDialog';

// The type of `lazy` loses a component's type parameter.
const BulkDialog = lazy(() => import('./BulkDialog')) as typeof LoadedBulkDialog;

const bar = {
  // The keyboard reaches the bar before the rows, but it shows after them, so that no row moves
  // under the pointer at the first tick.
  order: 1,
  position: 'sticky',
  bottom: 0,
  zIndex: 2,
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 1,
  px: { xs: 2, sm: 2.5 },
  py: 1.25,
  borderTop: 1,
  borderColor: 'divider',
  bgcolor: 'var(--surface)',
  boxShadow: '0 -6px 16px var(--shadow)',
};

interface BulkBarProps<Row> {
  selection: Selection<Row>;
  actions: (BulkAction<Row> | GroupAction<Row>)[];
  /** Words a number of rows: '3 rooms'. */
  count: (rows: number) => string;
  /** Buttons that change nothing, such as Export Selected. */
  children?: ReactNode;
}

/** Says how many rows are ticked, and offers each action that applies to any of them. */
export function BulkBar<Row extends { id: string }>(props: BulkBarProps<Row>) {
  const { selection, actions, count, children } = props;
  const openDialog = useOpenDialog();
  const { rows } = selection;
  if (rows.length === 0) return null;

  const offered = actions.filter((action) => rows.some((row) => !action.whyNot?.(row)));
  return (
    <Box role="group" aria-label="Bulk actions" className="bulk-bar" sx={bar}>
      <IconButton aria-label="Clear selection" edge="start" onClick={() => selection.select([])}>
        <Close fontSize="small" />
      </IconButton>
      <Typography role="status" sx={{ mr: { xs: 'auto', sm: 1.5 }, fontWeight: 600 }}>
        {rows.length} selected
      </Typography>
      {offered.map((action, index) => (
        <Button
          key={action.label}
          {...(index === 0 && !action.isDestructive
            ? { variant: 'contained' }
            : { variant: 'outlined', color: action.isDestructive ? 'error' : 'inherit' })}
          onClick={() =>
            openDialog(
              'dialog' in action ? (
                action.dialog(rows)
              ) : (
                <BulkDialog {...{ action, selection, count }} />
              ),
            )
          }
        >
          {action.label}
        </Button>
      ))}
      {children}
    </Box>
  );
}
