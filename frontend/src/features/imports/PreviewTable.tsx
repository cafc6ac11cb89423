import {
  Box,
  Table,
  TableBody,
  TableCell,
  TableContainer,
  TableHead,
  TableRow,
  Typography,
} from '@mui/material';
import type { ImportReport } from '../../api/generated/types';
import { formatNumber } from '../../ui/format';

const frame = { maxHeight: 560, borderTop: 1, borderColor: 'divider' };
const text = { maxWidth: 260, overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' };
const top = { verticalAlign: 'top' };
const invalid = { ...top, bgcolor: 'var(--redSoft)' };

function CellErrors({ errors }: { errors: ImportReport['errors'] }) {
  return errors.map(({ message }) => (
    <Typography
      key={message}
      variant="body2"
      sx={{ width: 220, color: 'var(--red)', whiteSpace: 'normal' }}
    >
      {message}
    </Typography>
  ));
}

/** Rows as the file has them. An error is in its cell, and columns with errors come first. */
export function PreviewTable({ report }: { report: ImportReport }) {
  const { columns, preview = [], created, unchanged } = report;
  if (preview.length === 0) return null;

  const errors = report.errors.filter((error) => preview.some(({ row }) => row === error.row));
  const hasErrors = (header: string) => errors.some(({ column }) => column === header);
  const shown = columns
    .map((column, index) => ({ ...column, index }))
    .filter(({ field }) => field)
    .sort((a, b) => Number(hasErrors(b.header)) - Number(hasErrors(a.header)));
  const withoutCell = errors.filter(({ column }) => !shown.some(({ header }) => header === column));

  return (
    <>
      <TableContainer role="region" aria-label="Preview" tabIndex={0} sx={frame}>
        <Table stickyHeader size="small">
          <TableHead>
            <TableRow>
              <TableCell>Row</TableCell>
              {shown.map(({ header }) => (
                <TableCell key={header}>
                  <Box sx={text}>{header}</Box>
                </TableCell>
              ))}
            </TableRow>
          </TableHead>
          <TableBody>
            {preview.map(({ row, cells }) => {
              const ofRow = withoutCell.filter((error) => error.row === row);
              return (
                <TableRow key={row}>
                  <TableCell component="th" scope="row" sx={ofRow.length > 0 ? invalid : top}>
                    {row}
                    <CellErrors errors={ofRow} />
                  </TableCell>
                  {shown.map(({ header, index }) => {
                    const own = errors.filter((one) => one.row === row && one.column === header);
                    return (
                      <TableCell key={header} sx={own.length > 0 ? invalid : top}>
                        <Box sx={text}>{cells[index]}</Box>
                        <CellErrors errors={own} />
                      </TableCell>
                    );
                  })}
                </TableRow>
              );
            })}
          </TableBody>
        </Table>
      </TableContainer>
      {report.errors.length === 0 && created + unchanged > preview.length && (
        <Typography variant="body2" color="textSecondary" sx={{ px: 2.5, py: 1.5 }}>
          The first {preview.length} of {formatNumber(created + unchanged)} rows
        </Typography>
      )}
    </>
  );
}
