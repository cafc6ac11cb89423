import type { BankLine } from '../../api/generated/types';
import type { Decisions, OpenDialog } from './decisions';
import { KeyButton } from './KeyCap';
import { canBeUndone, isDecidable, isOpen, mayReconcile } from './line';
import type { LineProps } from './LineOutcome';
import { offersFor } from './offers';
import type { Shortcuts } from './shortcuts';

function actionsOn(line: BankLine, decisions: Decisions) {
  const opening = (label: string, key: string, kind: OpenDialog['kind'], isOffered: boolean) =>
    isOffered ? [{ label, key, run: () => decisions.openDialog(kind, line) }] : [];

  return [
    ...opening('Match', 'M', 'match', isDecidable(line)),
    ...opening('Split', 'S', 'split', isOpen(line)),
    ...opening('Categorise', 'C', 'categorise', isDecidable(line)),
    ...opening('Transfer', 'T', 'transfer', isDecidable(line) && !line.transfer),
    ...opening('Ignore', 'I', 'ignore', isOpen(line)),
    ...(canBeUndone(line) ? [{ label: 'Undo', key: 'U', run: () => decisions.undo(line) }] : []),
  ];
}

/** The keyboard shortcuts for a line's buttons. */
export function shortcutsFor(line: BankLine | undefined, decisions: Decisions): Shortcuts {
  if (!line || !mayReconcile() || decisions.isBusy(line)) return {};

  const accepting = offersFor(line).map((offer) => ({
    key: offer.key,
    run: () => decisions.accept(line, offer),
  }));
  const actions = [...accepting, ...actionsOn(line, decisions)];
  return Object.fromEntries(actions.map(({ key, run }) => [key, run]));
}

export function LineActions({ line, decisions, keys }: LineProps) {
  if (!mayReconcile()) return null;

  return actionsOn(line, decisions).map(({ label, key, run }) => (
    <KeyButton
      key={key}
      shortcut={key}
      keys={keys}
      disabled={decisions.isBusy(line)}
      onClick={run}
      {...(keys === 'none' && { size: 'medium', variant: 'outlined', color: 'inherit' })}
    >
      {label}
    </KeyButton>
  ));
}
