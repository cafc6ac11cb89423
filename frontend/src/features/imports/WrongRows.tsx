import { Box, Button, Pagination, Typography } from '@mui/material';
import { type FormEvent, useState } from 'react';
import type { ImportReport } from '../../api/generated/types';
import { formatNumber } from '../../ui/format';
import { PreviewTable } from './PreviewTable';
import type { ImportJob } from './use-import';

const PER_PAGE = 20;

const footer = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 1.5,
  px: { xs: 2, sm: 2.5 },
  py: 1.5,
  borderTop: 1,
  borderColor: 'divider',
};

interface WrongRowsProps {
  report: ImportReport;
  nameOf: (header: string) => string;
  job: ImportJob;
}

/** Every wrong row, a page at a time, in cells that can be corrected. */
export function WrongRows({ report, nameOf, job }: WrongRowsProps) {
  const [page, setPage] = useState(1);
  const { preview = [] } = report;
  const first = (page - 1) * PER_PAGE;
  const rows = preview.slice(first, first + PER_PAGE);

  function submit(event: FormEvent) {
    event.preventDefault();
    job.change({});
  }

  return (
    <form onSubmit={submit}>
      <PreviewTable report={report} rows={rows} nameOf={nameOf} job={job} />
      <Box sx={footer}>
        <Typography variant="body2" color="textSecondary" sx={{ flex: 1, minWidth: 160 }}>
          Showing {formatNumber(first + 1)}-{formatNumber(first + rows.length)} of{' '}
          {formatNumber(preview.length)} wrong {preview.length === 1 ? 'row' : 'rows'}
        </Typography>
        {preview.length > PER_PAGE && (
          <Pagination
            size="small"
            shape="rounded"
            color="primary"
            page={page}
            count={Math.ceil(preview.length / PER_PAGE)}
            onChange={(_, next) => setPage(next)}
          />
        )}
        <Button type="submit" variant="contained" disabled={job.edits.length === 0}>
          Check Again
        </Button>
      </Box>
    </form>
  );
}
