import { useMutation } from '@tanstack/react-query';
import type { BankLine } from '../../api/records';
import { messageOf } from '../../api/request';
import { useCommand } from '../../money/command';
import { FormDialog } from '../../shared/form/FormDialog';
import { ModeSwitch } from '../../shared/form/ModeSwitch';
import { Stacked } from '../../shared/form/Stacked';
import { toast } from '../../toasts/toast';
import { LineSummary } from '../LineSummary';
import { Candidates } from './Candidates';
import { LineNotice } from './LineNotice';
import { modesFor } from './modes';
import { firstParts, type MatchValues, partsToSend } from './parts';
import { PartsInput } from './PartsInput';

interface MatchDialogProps {
  line: BankLine;
  isSplit: boolean;
  onSaved: (line: BankLine) => void;
  onClose: () => void;
}

export function MatchDialog({ line, isSplit, onSaved, onClose }: MatchDialogProps) {
  const send = useCommand<BankLine>(`bank-lines/${line.id}/match`);
  const match = (parts: object[]) => send({ parts, version: line.version });
  const initialValues: MatchValues = {
    mode: 'record',
    parts: firstParts(line, isSplit),
    bank_charge: null,
  };
  const modes = Object.entries(modesFor(line)).map(([id, { name }]) => ({ id, name }));

  const shortcut = useMutation({
    mutationFn: match,
    onSuccess(matched) {
      onClose();
      onSaved(matched);
    },
    onError: (error) => toast.error('Failed to match the line.', messageOf(error)),
  });
  const atOnce = { line, isPending: shortcut.isPending, onMatch: shortcut.mutate };

  return (
    <FormDialog
      title={`${isSplit ? 'Split' : 'Match'} ${line.line_number}`}
      submitLabel="Match"
      pendingLabel="Matching..."
      failureMessage="Failed to match the line."
      initialValues={initialValues}
      save={(values) => match(partsToSend(line, values))}
      onSaved={onSaved}
      onClose={onClose}
    >
      <Stacked>
        <LineSummary line={line} />
        <LineNotice {...atOnce} />
        <ModeSwitch source="mode" label="This line is" modes={modes} />
        <PartsInput line={line} />
        <Candidates {...atOnce} />
      </Stacked>
    </FormDialog>
  );
}
