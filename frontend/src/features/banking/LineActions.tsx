import type { BankLine } from '../../api/generated/types';
import type { Decisions } from './decisions';
import { KeyButton } from './KeyCap';
import { canBeUndone, isOpen, mayReconcile, suggestedActions } from './line';
import type { LineProps } from './LineOutcome';
import type { Shortcuts } from './shortcuts';

function actionsOn(line: BankLine, decisions: Decisions) {
  const openActions = [
    { label: 'Match', key: 'M', run: () => decisions.openDialog('match', line) },
    { label: 'Split', key: 'S', run: () => decisions.openDialog('split', line) },
    { label: 'Ignore', key: 'I', run: () => decisions.openDialog('ignore', line) },
  ];
  const undoing = [{ label: 'Undo', key: 'U', run: () => decisions.undo(line) }];

  return [...(isOpen(line) ? openActions : []), ...(canBeUndone(line) ? undoing : [])];
}

/** The keyboard shortcuts for a line's buttons. */
export function shortcutsFor(line: BankLine | undefined, decisions: Decisions): Shortcuts {
  if (!line || !mayReconcile() || decisions.isBusy(line)) return {};

  const accepting = suggestedActions(line).map((suggested) => ({
    key: suggested.key,
    run: () => decisions.accept(line, suggested),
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
