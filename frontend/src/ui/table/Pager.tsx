import { Box, Pagination, Typography } from '@mui/material';
import { formatNumber } from '../format';

const footer = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: 1,
  px: { xs: 2, sm: 2.5 },
  py: 1.5,
  borderTop: 1,
  borderColor: 'divider',
};

interface PagerProps {
  noun: string;
  page: number;
  perPage: number;
  total?: number;
  setPage: (page: number) => void;
}

export function Pager({ noun, page, perPage, total = 0, setPage }: PagerProps) {
  const first = (page - 1) * perPage + 1;
  const last = Math.min(page * perPage, total);

  function turnTo(next: number) {
    setPage(next);
    window.scrollTo(0, 0);
  }

  return (
    <Box sx={footer}>
      <Typography role="status" variant="body2" color="textSecondary">
        Showing {formatNumber(first)}-{formatNumber(last)} of {formatNumber(total)} {noun}
      </Typography>
      <Pagination
        size="small"
        shape="rounded"
        color="primary"
        page={page}
        count={Math.ceil(total / perPage)}
        onChange={(_, next) => turnTo(next)}
      />
    </Box>
  );
}
