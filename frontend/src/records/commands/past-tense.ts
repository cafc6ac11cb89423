const IRREGULAR: Partial<Record<string, string>> = {
  cancel: 'cancelled',
  pay: 'paid',
  send: 'sent',
  skip: 'skipped',
  stop: 'stopped',
  undo: 'undone',
  wait: 'marked as waiting',
};

/** What a message says of a record after an action: `resolve` gives 'resolved'. */
export function pastTense(action: string): string {
  const [verb = '', ...rest] = action.split('-');
  return [IRREGULAR[verb] ?? verb.replace(/e?$/, 'ed'), ...rest].join(' ');
}
