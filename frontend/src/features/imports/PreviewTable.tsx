import {
  Box,
  Button,
  InputBase,
  Table,
  TableBody,
  TableCell,
  TableContainer,
  TableHead,
  TableRow,
  Typography,
} from '@mui/material';
import type { ImportReport, PreviewRow } from '../../api/generated/types';
import type { ImportJob } from './use-import';

const frame = { maxHeight: 560, borderTop: 1, borderColor: 'divider' };
const text = { maxWidth: 260, overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' };
const top = { verticalAlign: 'top' };
const invalid = { ...top, bgcolor: 'var(--redSoft)' };
const editable = {
  minWidth: 130,
  px: 0.75,
  border: 1,
  borderColor: 'divider',
  borderRadius: 0.75,
  bgcolor: 'background.paper',
  '&:focus-within': { borderColor: 'primary.main' },
};

function CellErrors({ errors }: { errors: ImportReport['errors'] }) {
  return errors.map(({ message }) => (
    <Typography
      key={message}
      variant="body2"
      sx={{ width: 200, mt: 0.5, color: 'var(--red)', whiteSpace: 'normal' }}
    >
      {message}
    </Typography>
  ));
}

interface PreviewTableProps {
  report: ImportReport;
  rows: PreviewRow[];
  nameOf: (header: string) => string;
  /** With this, the cells can be typed in, and a row can be left out. */
  job?: ImportJob;
}

/** Rows as the file has them. An error is in its cell, and columns with errors come first. */
export function PreviewTable({ report, rows, nameOf, job }: PreviewTableProps) {
  if (rows.length === 0) return null;

  const errors = report.errors.filter((error) => rows.some(({ row }) => row === error.row));
  const errorsAt = (row: number, header: string) =>
    errors.filter((one) => one.row === row && one.column === header);
  const hasErrors = (header: string) => errors.some(({ column }) => column === header);
  const shown = report.columns
    .map((column, index) => ({ ...column, index }))
    .filter(({ field }) => field)
    .sort((a, b) => Number(hasErrors(b.header)) - Number(hasErrors(a.header)));
  const withoutCell = errors.filter(({ column }) => !shown.some(({ header }) => header === column));

  function content(row: number, column: string, cell = '', isWrong: boolean) {
    if (!job) return <Box sx={text}>{cell}</Box>;

    const edit = job.edits.find((one) => one.row === row && one.column === column);
    return (
      <InputBase
        fullWidth
        error={isWrong}
        value={edit?.value ?? cell}
        onChange={({ target }) => job.edit({ row, column, value: target.value })}
        inputProps={{ 'aria-label': `Row ${row}, ${nameOf(column)}` }}
        sx={editable}
      />
    );
  }

  return (
    <TableContainer role="region" aria-label="Preview" tabIndex={0} sx={frame}>
      <Table stickyHeader size="small">
        <TableHead>
          <TableRow>
            <TableCell>Row</TableCell>
            {shown.map(({ header }) => (
              <TableCell key={header}>
                <Box sx={text}>{nameOf(header)}</Box>
              </TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {rows.map(({ row, cells }) => {
            const ofRow = withoutCell.filter((error) => error.row === row);
            const wrongCells = shown.filter(({ header }) => errorsAt(row, header).length > 0);
            return (
              <TableRow key={row}>
                <TableCell component="th" scope="row" sx={ofRow.length > 0 ? invalid : top}>
                  {row}
                  {/* A wrong cell may be scrolled out of sight. */}
                  <Typography variant="body2" sx={{ maxWidth: 110, color: 'var(--red)' }}>
                    {wrongCells.map(({ header }) => nameOf(header)).join(', ')}
                  </Typography>
                  <CellErrors errors={ofRow} />
                  {job && (
                    <Button
                      size="small"
                      aria-label={`Leave out row ${row}`}
                      onClick={() => job.change({ leftOut: [...job.choices.leftOut, row] })}
                      sx={{ ml: -1, whiteSpace: 'nowrap' }}
                    >
                      Leave Out
                    </Button>
                  )}
                </TableCell>
                {shown.map(({ header, index }) => {
                  const own = errorsAt(row, header);
                  return (
                    <TableCell key={header} sx={own.length > 0 ? invalid : top}>
                      {content(row, header, cells[index], own.length > 0)}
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
  );
}
