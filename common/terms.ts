const IRREGULAR = new Map([
  ['deposit_held', 'Deposit Already Held'],
  ['landlord_share', "Landlord's Share"],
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

/** `a, b and 3 more`, with at most ten of the items named. */
export function shortList(items: (string | number)[]): string {
  const named = items.slice(0, 10);
  const more = items.length - named.length;
  return named.join(', ') + (more > 0 ? ` and ${more} more` : '');
}
