import type { BankLine } from '../../api/records';
import { useCommand } from '../../money/command';
import { FormDialog } from '../../shared/form/FormDialog';
import { ModeSwitch } from '../../shared/form/ModeSwitch';
import { Stacked } from '../../shared/form/Stacked';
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

  async function link(part: object) {
    const matched = await match([part]);
    onClose();
    onSaved(matched);
  }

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
        <LineNotice line={line} />
        <ModeSwitch source="mode" label="This line is" modes={modes} />
        <PartsInput line={line} />
        <Candidates line={line} link={link} />
      </Stacked>
    </FormDialog>
  );
}
