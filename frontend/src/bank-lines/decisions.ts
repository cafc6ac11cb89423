import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { partsAccepting } from '../../../common/bank-parts';
import { postJson } from '../api/data-provider';
import type { BankLine } from '../api/records';
import { messageOf } from '../api/request';
import { useWriteSucceeded } from '../api/writes';
import { toast } from '../toasts/toast';
import { describeChange, effectsOfUndo, isOpen, type Offer } from './line';

export interface Question {
  about: 'match' | 'split' | 'ignore' | 'undo';
  line: BankLine;
}

interface Sending {
  line: BankLine;
  action: 'match' | 'unmatch';
  body?: object;
}

const stamp = ({ id, version }: BankLine) => `${id} ${version}`;

/** What staff can do with a line, on the list and on its page. */
export function useDecisions() {
  const succeeded = useWriteSucceeded();
  const [question, setQuestion] = useState<Question | null>(null);
  const [last, setLast] = useState<BankLine | null>(null);
  const [outdated, setOutdated] = useState<string[]>([]);
  const outdate = (line: BankLine) => setOutdated((stamps) => [...stamps, stamp(line)]);

  function announce(before: BankLine, after: BankLine) {
    succeeded(describeChange(before, after), after);
  }

  /** Undoing takes back all of a line, so it is offered only where that is just the last step. */
  function offerUndo(before: BankLine, after: BankLine) {
    setLast(before.matches.length === 0 ? after : null);
  }

  const { mutate, isPending } = useMutation({
    // The version keeps a line that a colleague has just changed from being decided unseen.
    mutationFn: ({ line, action, body }: Sending) =>
      postJson<BankLine>(`bank-lines/${line.id}/${action}`, { ...body, version: line.version }),
    // Keys pressed in quick succession take effect in their order.
    scope: { id: 'bank-lines' },
    onSuccess(after, { line, action }) {
      if (action === 'match') return announce(line, after);
      succeeded(`${line.line_number} is open again`, after);
    },
    onError(error, { line }) {
      setOutdated((stamps) => stamps.filter((one) => one !== stamp(line)));
      toast.warning(`${line.line_number} was not changed`, messageOf(error));
    },
  });

  function send(sending: Sending, onSuccess?: (after: BankLine) => void) {
    outdate(sending.line);
    setLast(null);
    mutate(sending, { onSuccess });
  }

  function accept(line: BankLine, { suggestion, option }: Offer) {
    const parts = partsAccepting(suggestion, option);
    send({ line, action: 'match', body: { parts } }, (after) => offerUndo(line, after));
  }

  const reopen = (line: BankLine) => send({ line, action: 'unmatch' });

  return {
    question,
    ask: (about: Question['about'], line: BankLine) => setQuestion({ about, line }),
    dismiss: () => setQuestion(null),
    /** It has been decided, and the list does not show that yet. */
    isBusy: (line: BankLine) => outdated.includes(stamp(line)),
    accept,
    reopen,
    /** The line as the latest decision left it, while that can be taken back. */
    last: isPending ? null : last,

    /** A dialog has saved its answer. */
    answered(before: BankLine, after: BankLine) {
      if (!isOpen(after)) outdate(before);
      announce(before, after);
      offerUndo(before, after);
    },

    /** Asks first if the books would change. */
    undo(line: BankLine) {
      if (effectsOfUndo(line).length > 0) setQuestion({ about: 'undo', line });
      else reopen(line);
    },
  };
}

export type Decisions = ReturnType<typeof useDecisions>;
