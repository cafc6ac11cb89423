import { Alert, Box, Button, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useId } from 'react';
import { useWatch } from 'react-hook-form';
import { partFor } from '../../../../../common/bank-parts';
import { formatDay } from '../../../../../common/calendar';
import { monthOf } from '../../../../../common/months';
import type { BankLine, Candidate } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { messageOf } from '../../../api/request';
import { ClosedMonthNote } from '../../../records/closed-months';
import { useCommand } from '../../../records/commands/writes';
import { FormDialog } from '../../../records/form/FormDialog';
import { toChoices } from '../../../ui/choices';
import { useCloseDialog } from '../../../ui/dialogs/DialogHost';
import { FormStack } from '../../../ui/form/FormSection';
import { ModeSwitch } from '../../../ui/form/ModeSwitch';
import { joinNonEmpty } from '../../../ui/format';
import { toast } from '../../../ui/toasts/toast';
import { SecondaryText, TwoLines } from '../../../ui/TwoLines';
import { DOUBT_NOTES } from '../line';
import { LineSummary } from '../LineSummary';
import { offersFor } from '../offers';
import {
  MODES,
  modesFor,
  firstParts,
  toPartsBody,
  type MatchValues,
  type ShortcutProps,
} from './parts';
import { PartsInput } from './PartsInput';

/** Warns that a colleague has changed the line, or that the money may already be recorded. */
function LineNotice({ line, isPending, onMatch }: ShortcutProps) {
  const { data: now = line } = useJson<BankLine>(`bank-lines/${line.id}`);
  const mode = useWatch<MatchValues, 'mode'>({ name: 'mode' });

  if (now.version > line.version) {
    return (
      <Alert severity="warning">
        Someone else has changed this line since you opened it. Cancel to see how it stands.
      </Alert>
    );
  }

  const alternative = offersFor(line).find(
    (offer) => offer.action === 'match' && !offer.isNewMoney,
  );
  const notes = [
    mode === 'record' && line.doubt && DOUBT_NOTES[line.doubt],
    alternative && `Suggested: ${alternative.effect}`,
  ].filter(Boolean);
  if (notes.length === 0) return null;

  const accept = alternative && (
    <Button size="small" disabled={isPending} onClick={() => onMatch(alternative.body)}>
      Accept
    </Button>
  );
  return (
    <Alert severity={mode === 'record' ? 'warning' : 'info'} action={accept}>
      {notes.join('. ')}.
    </Alert>
  );
}

/** A link records no new money. */
function LateNote({ line }: { line: BankLine }) {
  const mode = useWatch<MatchValues, 'mode'>({ name: 'mode' });
  return mode !== 'link' && <ClosedMonthNote month={monthOf(line.date)} />;
}

const entry = { display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 2 };

/** Lists hand-entered receipts or payments, so that the same money is not recorded twice. */
function Candidates({ line, isPending, onMatch }: ShortcutProps) {
  const { data: candidates = [] } = useJson<Candidate[]>(`bank-lines/${line.id}/candidates`);
  const titleId = useId();
  if (candidates.length === 0) return null;

  return (
    <Box
      role="group"
      aria-labelledby={titleId}
      sx={{ display: 'grid', gap: 1.5, pt: 2, borderTop: 1, borderColor: 'divider' }}
    >
      <div>
        <Typography id={titleId} variant="h3">
          Entered by Hand
        </Typography>
        <SecondaryText>
          The same amount, and on no statement yet. Linking records nothing new.
        </SecondaryText>
      </div>
      {candidates.map((one) => (
        <Box key={one.id} sx={entry}>
          <div>
            <TwoLines below={`${one.reference} · ${formatDay(one.date)}`}>
              {joinNonEmpty(' · ', one.name, one.place)}
            </TwoLines>
          </div>
          <Button
            variant="outlined"
            size="small"
            aria-label={`Link ${one.reference}`}
            disabled={isPending}
            onClick={() => onMatch({ parts: [partFor(one)] })}
          >
            Link
          </Button>
        </Box>
      ))}
    </Box>
  );
}

interface MatchDialogProps {
  line: BankLine;
  isSplit: boolean;
  onSaved: (line: BankLine) => void;
}

export function MatchDialog({ line, isSplit, onSaved }: MatchDialogProps) {
  const closeDialog = useCloseDialog();
  const send = useCommand<BankLine>(`bank-lines/${line.id}/match`);
  const match = (body: object) => send({ ...body, version: line.version });
  const initialValues: MatchValues = {
    mode: 'record',
    kind: '0',
    parts: firstParts(line, isSplit),
    bank_charge: null,
  };
  const modes = toChoices(MODES, (mode) => modesFor(line)[mode].name);

  const shortcut = useMutation({
    mutationFn: match,
    onSuccess(matched) {
      closeDialog();
      onSaved(matched);
    },
    onError: (error) => toast.error('Failed to match the line.', messageOf(error)),
  });
  const shortcutProps = { line, isPending: shortcut.isPending, onMatch: shortcut.mutate };

  return (
    <FormDialog
      title={`${isSplit ? 'Split' : 'Match'} ${line.line_number}`}
      submitLabel="Match"
      pendingLabel="Matching..."
      failureMessage="Failed to match the line."
      initialValues={initialValues}
      save={(values) => match({ parts: toPartsBody(line, values) })}
      onSaved={onSaved}
    >
      <FormStack>
        <LineSummary line={line} />
        <LineNotice {...shortcutProps} />
        <ModeSwitch source="mode" label="This line is" modes={modes} />
        <PartsInput line={line} />
        <LateNote line={line} />
        <Candidates {...shortcutProps} />
      </FormStack>
    </FormDialog>
  );
}
