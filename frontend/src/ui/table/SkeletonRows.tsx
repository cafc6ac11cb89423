import { Box, Skeleton } from '@mui/material';

const ROWS = 5;

const row = {
  display: 'grid',
  gridTemplateColumns: '1fr 3fr 2fr 2fr 1fr',
  gap: 3,
  px: 2.5,
  py: 1.5,
  '& + &': { borderTop: 1, borderColor: 'divider' },
};

export function SkeletonRows() {
  return (
    <div role="status" aria-label="Loading rows">
      {Array.from({ length: ROWS }, (_, index) => (
        <Box key={index} sx={row}>
          <Skeleton />
          <Skeleton />
          <Skeleton />
          <Skeleton />
          <Skeleton />
        </Box>
      ))}
    </div>
  );
}
