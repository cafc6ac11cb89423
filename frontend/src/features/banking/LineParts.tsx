import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { CASH_ACCOUNT_ID } from '../../../../common/banking';
import { formatDollars } from '../../../../common/money';
import { counted } from '../../../../common/terms';
import type { BankLine } from '../../api/generated/types';
import { RecordLink } from '../../records/links/RecordLink';
import { Badge } from '../../ui/Badge';
import { totalOf } from '../../ui/money';
import { TwoLines } from '../../ui/TwoLines';
import { describeCharge, describeTransfer, groupedMatches, type Match } from './line';

interface PartProps {
  line: BankLine;
  amount: number;
  details: (string | null | false)[];
  children: ReactNode;
}

function Part({ line, amount, details, children }: PartProps) {
  const share = amount !== Math.abs(line.amount) && formatDollars(amount);

  return (
    <Box sx={{ '& a': { textDecoration: 'underline' } }}>
      <TwoLines below={[share, ...details].filter(Boolean).join(' · ')}>{children}</TwoLines>
    </Box>
  );
}

function Matched({ line, matches }: { line: BankLine; matches: [Match, ...Match[]] }) {
  const [{ resource, id, reference, name, place, batch_id, batch_number, ...match }] = matches;
  const charges = totalOf(matches, 'bank_charge');
  const isBatch = batch_id !== null && matches.length > 1;
  const details = isBatch
    ? [matches.every((one) => one.name === name) && name, counted(matches.length, 'payment')]
    : [name, place, batch_number];

  return (
    <Part
      line={line}
      amount={totalOf(matches, 'amount')}
      details={[...details, charges !== 0 && describeCharge(charges)]}
    >
      <RecordLink page={isBatch ? 'payment-batches' : resource} id={isBatch ? batch_id : id}>
        {isBatch ? batch_number : reference}
      </RecordLink>{' '}
      {match.is_return && <Badge tone="orange">Returned by the bank</Badge>}
      {!match.is_made && !match.is_return && (
        <Badge tone="outlined">Entered by hand, and linked</Badge>
      )}
    </Part>
  );
}

/** What a line has been matched with, categorised as, or transferred to. */
export function LineParts({ line }: { line: BankLine }) {
  const { matches, categories, transfer } = line;
  const isWaiting = !transfer?.line_id && transfer?.bank_account_id !== CASH_ACCOUNT_ID;

  return (
    <>
      {groupedMatches(matches).map((group) => (
        <Matched key={group[0].id} line={line} matches={group} />
      ))}
      {categories.map(({ account_name, amount, place }, index) => (
        <Part key={index} line={line} amount={amount} details={[place]}>
          {account_name}
        </Part>
      ))}
      {transfer && (
        <Part
          line={line}
          amount={transfer.amount}
          details={[isWaiting && 'Its other side is not matched yet']}
        >
          {describeTransfer(line, transfer.name)}
          {transfer.line_id && (
            <>
              , paired with{' '}
              <RecordLink page="bank-lines" id={transfer.line_id}>
                {transfer.line_number}
              </RecordLink>
            </>
          )}
        </Part>
      )}
    </>
  );
}
