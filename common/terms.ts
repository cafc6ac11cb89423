const IRREGULAR = new Map([
  ['deposit_held', 'Deposit Already Held'],
  ['write_off', 'Write-off'],
]);

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** An option, status or kind as a label: `written_off` is 'Written Off'. */
export function termName(term: string): string {
  return IRREGULAR.get(term) ?? term.split('_').map(capitalise).join(' ');
}

/** `1 event`, `1,200 events` */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-SG')} ${noun}${count === 1 ? '' : 's'}`;
}
