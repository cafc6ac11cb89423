import type { BankLine } from '../api/records';
import type { Decisions } from './decisions';
import { KeyButton } from './KeyCap';
import type { Keys } from './keys';
import { canBeUndone, isOpen, mayReconcile, offersOn } from './line';
import type { LineProps } from './LineOutcome';

function actionsOn(line: BankLine, decisions: Decisions) {
  const whileOpen = [
    { label: 'Match', key: 'M', run: () => decisions.ask('match', line) },
    { label: 'Split', key: 'S', run: () => decisions.ask('split', line) },
    { label: 'Ignore', key: 'I', run: () => decisions.ask('ignore', line) },
  ];
  const undoing = [{ label: 'Undo', key: 'U', run: () => decisions.undo(line) }];

  return [...(isOpen(line) ? whileOpen : []), ...(canBeUndone(line) ? undoing : [])];
}

/** The keys that do what a line's buttons do. */
export function keysFor(line: BankLine | undefined, decisions: Decisions): Keys {
  if (!line || !mayReconcile() || decisions.isBusy(line)) return {};

  const accepting = offersOn(line).map((offer) => ({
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
