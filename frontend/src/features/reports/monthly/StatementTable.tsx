import { Table, TableBody, TableCell, TableContainer, TableHead, TableRow } from '@mui/material';
import type { FinancialStatement } from '../../../api/generated/types';
import { Amount } from '../../../ui/Amount';
import { PageLink } from '../../../ui/links';

export type Line = FinancialStatement['lines'][number];
export type Period = FinancialStatement['periods'][number];

const RULE = '1px solid var(--line)';

const table = {
  '& th, & td': { px: { xs: 2, sm: 2.5 } },
  '& tbody :is(th, td)': { py: 0.75, borderBottom: 0, bgcolor: 'background.paper' },
  // The names stay in view while the months scroll.
  '& th:first-of-type': { position: 'sticky', left: 0, minWidth: { xs: 150, sm: 220 } },
  '& [data-kind=heading] > th': { pt: 2, fontWeight: 650 },
  '& [data-kind=account] > th': { pl: { xs: 3.5, sm: 4.5 } },
  '& [data-kind=subtotal] > :is(th, td)': { pb: 1.5, fontWeight: 600, borderTop: RULE },
  '& [data-kind=total] > :is(th, td)': {
    py: 1.5,
    fontWeight: 700,
    borderBlock: RULE,
    bgcolor: 'var(--sunken)',
  },
};

interface StatementTableProps {
  label: string;
  statement: FinancialStatement;
  headingOf: (period: Period) => string;
  /** Where a figure leads. */
  linkTo: (line: Line, period: Period) => string;
}

export function StatementTable({ label, statement, headingOf, linkTo }: StatementTableProps) {
  const { periods, lines } = statement;

  return (
    <TableContainer>
      <Table aria-label={label} sx={table}>
        <TableHead>
          <TableRow>
            <TableCell>Account</TableCell>
            {periods.map((period) => (
              <TableCell key={period.from + period.month} align="right">
                {headingOf(period)}
              </TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {lines.map((line, place) => (
            <TableRow key={place} data-kind={line.kind}>
              <TableCell component="th" scope="row">
                {line.label}
              </TableCell>
              {periods.map((period, at) => (
                <TableCell key={period.from + period.month} align="right">
                  {line.amounts[at] !== undefined && (
                    <PageLink
                      to={linkTo(line, period)}
                      color="inherit"
                      sx={{ fontWeight: 'inherit' }}
                    >
                      <Amount dollars={line.amounts[at]} />
                    </PageLink>
                  )}
                </TableCell>
              ))}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </TableContainer>
  );
}
