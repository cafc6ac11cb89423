import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { HistoryEntry } from '../../api/generated/types';
import { useOpenDialog } from '../../ui/dialogs/DialogHost';
import { formatCount } from '../../ui/format';
import { findPage, mayAccess } from '../registry/registry';
import { Changes } from './Changes';
import { PastRecordDialog } from './PastRecordDialog';
import { RevertDialog } from './RevertDialog';

interface EventDetailsProps {
  entry: HistoryEntry;
  formatDate?: (day: string) => string;
  /** The heading. */
  children: ReactNode;
}

const heading = { display: 'flex', flexWrap: 'wrap', alignItems: 'start', columnGap: 1 };
const collapsible = {
  '& summary': { width: 'fit-content', py: 0.25, color: 'primary.main', cursor: 'pointer' },
};

/** One event: its fields before and after, and what can be done from it. */
export function EventDetails({ entry, formatDate, children }: EventDetailsProps) {
  const { record, changes, version } = entry;
  const openDialog = useOpenDialog();
  const dialogProps = { entry, formatDate };
  // A sign-in or a download is one event, with no history of its own.
  const hasHistory = findPage(record.resource)?.hasHistory;

  return (
    <>
      <Box sx={heading}>
        <Box sx={{ flex: '1 1 260px', minWidth: 0 }}>{children}</Box>
        <Box sx={{ mx: '-5px' }}>
          {entry.revertible && mayAccess(record.resource, 'edit') && (
            <Button size="small" onClick={() => openDialog(<RevertDialog {...dialogProps} />)}>
              Revert
            </Button>
          )}
          {hasHistory && (
            <Button size="small" onClick={() => openDialog(<PastRecordDialog {...dialogProps} />)}>
              View as It Was
            </Button>
          )}
        </Box>
      </Box>
      {changes.length > 0 && (
        // The first event lists every field of the new record, so it starts collapsed.
        <Typography component="details" variant="body2" open={version > 1} sx={collapsible}>
          <summary>{formatCount(changes.length, 'field')}</summary>
          <Changes changes={changes} formatDate={formatDate} />
        </Typography>
      )}
    </>
  );
}
