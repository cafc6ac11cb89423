import { Box, Skeleton, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { Preview } from '../../api/previews';
import { ApiError, messageOf } from '../../api/request';
import { useVisibleErrors } from '../../ui/form/FormErrors';
import { sunkenPanel } from '../../ui/styles';
import { SecondaryText } from '../../ui/TwoLines';

const panel = {
  ...sunkenPanel,
  display: 'grid',
  gridColumn: '1 / -1',
  gap: 1,
  overflowWrap: 'anywhere',
  '&[aria-busy=true] dd': { color: 'text.secondary' },
};

interface PreviewPanelProps {
  title: string;
  isStale?: boolean;
  children: ReactNode;
}

/** A panel that shows what saving the form will do, and updates as the user types. */
export function PreviewPanel({ title, isStale, children }: PreviewPanelProps) {
  return (
    <Box role="status" aria-label={title} aria-busy={isStale} sx={panel}>
      <Typography sx={{ fontWeight: 600 }}>{title}</Typography>
      {children}
    </Box>
  );
}

interface ServerPreviewPanelProps<Result> {
  title: string;
  preview: Preview<Result>;
  children: (result: Result) => ReactNode;
}

function reasonOf(error: unknown): string {
  const [aboutField] = error instanceof ApiError ? Object.values(error.fieldErrors) : [];
  return aboutField ?? messageOf(error);
}

/** A `PreviewPanel` with a result from the server, hidden until there is one to show. */
export function ServerPreviewPanel<Result>({
  title,
  preview,
  children,
}: ServerPreviewPanelProps<Result>) {
  const { data, error, isStale } = preview;
  const shown = useVisibleErrors();
  if (!data && !error && !isStale) return null;
  if (error && shown.includes(reasonOf(error))) return null;

  const waiting = error ? <SecondaryText>{reasonOf(error)}</SecondaryText> : <Skeleton />;
  return (
    <PreviewPanel title={title} isStale={isStale}>
      {data ? children(data) : waiting}
    </PreviewPanel>
  );
}
