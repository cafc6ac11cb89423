import { v7 } from 'uuid';

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

/** Ids grow with time, which keeps the indexes on them compact. */
export function newId(): string {
  return v7();
}

export function isUuid(value: unknown): value is string {
  return typeof value === 'string' && UUID.test(value);
}

export const idsOf = (records: { id: string }[]) => records.map(({ id }) => id);

/** Every id in a value, at any depth. Records refer to one another by id and by nothing else. */
export function idsIn(value: unknown): string[] {
  if (isUuid(value)) return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(idsIn) : [];
}

/** `P-0001` */
export function displayId(prefix: string, number: number, digits = 4): string {
  return `${prefix}-${String(number).padStart(digits, '0')}`;
}

/** The number in a display id with the given prefix. */
export function numberIn(prefix: string, text: string): number | undefined {
  const [, givenPrefix, digits] = /^([a-z]+)-(\d{1,9})$/i.exec(text) ?? [];
  return givenPrefix?.toUpperCase() === prefix ? Number(digits) : undefined;
}
