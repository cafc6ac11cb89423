import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { postJson } from '../../api/data-provider';
import type { BankLine } from '../../api/generated/types';
import { messageOf } from '../../api/request';
import { useReportSuccess } from '../../records/commands/writes';
import { toast } from '../../ui/toasts/toast';
import { describeChange, effectsOfUndo, isOpen, isPartlyDecided } from './line';
import type { Offer } from './offers';

export interface OpenDialog {
  kind: 'match' | 'split' | 'categorise' | 'transfer' | 'ignore' | 'undo';
  line: BankLine;
}

interface LineCommand {
  line: BankLine;
  action: Offer['action'] | 'unmatch';
  body?: object;
}

const versionKey = ({ id, version }: BankLine) => `${id} ${version}`;

/** What staff can do with a line, on the list and on its page. */
export function useDecisions() {
  const reportSuccess = useReportSuccess();
  const [dialog, setDialog] = useState<OpenDialog | null>(null);
  const [last, setLast] = useState<BankLine | null>(null);
  const [outdated, setOutdated] = useState<string[]>([]);
  const markOutdated = (line: BankLine) => setOutdated((keys) => [...keys, versionKey(line)]);

  function announce(before: BankLine, after: BankLine) {
    reportSuccess(describeChange(before, after), after);
  }

  /** Undo reverses all that was decided for a line, so it is offered only after the first decision. */
  function offerUndo(before: BankLine, after: BankLine) {
    setLast(isPartlyDecided(before) ? null : after);
  }

  const { mutate, isPending } = useMutation({
    // Sending the version makes the server refuse a line that a colleague has just changed.
    mutationFn: ({ line, action, body }: LineCommand) =>
      postJson<BankLine>(`bank-lines/${line.id}/${action}`, { ...body, version: line.version }),
    // Keys pressed in quick succession take effect in their order.
    scope: { id: 'bank-lines' },
    onSuccess(after, { line, action }) {
      if (action !== 'unmatch') return announce(line, after);
      reportSuccess(`${line.line_number} is open again`, after);
    },
    onError(error, { line }) {
      setOutdated((keys) => keys.filter((one) => one !== versionKey(line)));
      toast.warning(`${line.line_number} was not changed`, messageOf(error));
    },
  });

  function send(command: LineCommand, onSuccess?: (after: BankLine) => void) {
    markOutdated(command.line);
    setLast(null);
    mutate(command, { onSuccess });
  }

  function accept(line: BankLine, { action, body }: Offer) {
    send({ line, action, body }, (after) => offerUndo(line, after));
  }

  const reopen = (line: BankLine) => send({ line, action: 'unmatch' });

  return {
    dialog,
    openDialog: (kind: OpenDialog['kind'], line: BankLine) => setDialog({ kind, line }),
    closeDialog: () => setDialog(null),
    /** The line has been decided, but the list has not been refetched yet. */
    isBusy: (line: BankLine) => outdated.includes(versionKey(line)),
    accept,
    reopen,
    /** The most recently decided line, while that decision can be undone. */
    last: isPending ? null : last,

    /** A dialog has saved its answer. */
    onDialogSaved(before: BankLine, after: BankLine) {
      if (!isOpen(after)) markOutdated(before);
      announce(before, after);
      offerUndo(before, after);
    },

    /** Asks for confirmation first if undoing would change the books. */
    undo(line: BankLine) {
      if (effectsOfUndo(line).length > 0) setDialog({ kind: 'undo', line });
      else reopen(line);
    },
  };
}

export type Decisions = ReturnType<typeof useDecisions>;
