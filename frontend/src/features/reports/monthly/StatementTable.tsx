import { Table, TableBody, TableCell, TableContainer, TableHead, TableRow } from '@mui/material';
import type { FinancialStatement } from '../../../api/generated/types';
import { Amount } from '../../../ui/Amount';
import { PageLink } from '../../../ui/links';

export type Line = FinancialStatement['lines'][number];
export type Period = FinancialStatement['periods'][number];

const LINE_STYLES = {
  heading: { '& > *': { pt: 2, fontWeight: 650, borderBottom: 0 } },
  account: { '& > *': { borderBottom: 0 }, '& > th': { pl: { xs: 3, sm: 4.5 } } },
  subtotal: { '& > *': { fontWeight: 600, borderTop: '1px solid var(--line)', borderBottom: 0 } },
  total: { '& > *, && > th': { py: 1.5, fontWeight: 700, bgcolor: 'var(--sunken)' } },
} satisfies Record<Line['kind'], object>;

const cells = {
  '& :where(tbody tr) > *': { py: 0.75 },
  '& :where(tr) > *': { px: { xs: 2, sm: 2.5 } },
  // The names stay in view while the months scroll.
  '& tr > :first-child': { position: 'sticky', left: 0, minWidth: { xs: 150, sm: 220 } },
  '& :where(tbody) th': { bgcolor: 'background.paper' },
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
      <Table aria-label={label} sx={cells}>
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
            <TableRow key={place} sx={LINE_STYLES[line.kind]}>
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
