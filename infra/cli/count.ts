/** `1 event`, `1,200 events` */
export function count(number: number, noun: string) {
  return `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
}
