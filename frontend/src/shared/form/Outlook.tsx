import { Box, Skeleton, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { Preview } from '../../api/previews';
import { ApiError, messageOf } from '../../api/request';
import { sunkenPanel } from '../panel';
import { useShownProblems } from './Problems';

const panel = {
  ...sunkenPanel,
  display: 'grid',
  gridColumn: '1 / -1',
  gap: 1,
  overflowWrap: 'anywhere',
  '&[aria-busy=true] dd': { color: 'text.secondary' },
};

interface OutlookProps {
  title: string;
  isStale?: boolean;
  children: ReactNode;
}

/** What saving a form will do. It follows the typing. */
export function Outlook({ title, isStale, children }: OutlookProps) {
  return (
    <Box role="status" aria-label={title} aria-busy={isStale} sx={panel}>
      <Typography sx={{ fontWeight: 600 }}>{title}</Typography>
      {children}
    </Box>
  );
}

export function OutlookNote({ children }: { children: ReactNode }) {
  return (
    <Typography variant="body2" color="textSecondary">
      {children}
    </Typography>
  );
}

interface PreviewedProps<Result> {
  title: string;
  preview: Preview<Result>;
  children: (result: Result) => ReactNode;
}

function reasonOf(error: unknown): string {
  const [aboutField] = error instanceof ApiError ? Object.values(error.fieldErrors) : [];
  return aboutField ?? messageOf(error);
}

/** An outlook that the server works out. It is not there while nothing has been asked. */
export function PreviewedOutlook<Result>({ title, preview, children }: PreviewedProps<Result>) {
  const { data, error, isStale } = preview;
  const shown = useShownProblems();
  if (!data && !error && !isStale) return null;
  if (error && shown.includes(reasonOf(error))) return null;

  const waiting = error ? <OutlookNote>{reasonOf(error)}</OutlookNote> : <Skeleton />;
  return (
    <Outlook title={title} isStale={isStale}>
      {data ? children(data) : waiting}
    </Outlook>
  );
}
