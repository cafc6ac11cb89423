type Maybe<Value> = Value | null | undefined;

/** The country code is added only to a number that has none of its own. */
export function formatPhone(code: Maybe<string>, number: Maybe<string>): string | null {
  if (!number) return null;
  return code && /^[^+]*\d/.test(number) ? `${code} ${number}` : number;
}

/**
 * Returns `+6591234567`, or null for an invalid number. The server has already removed any trunk
 * prefix.
 */
export function toE164(code: Maybe<string>, number: Maybe<string>): string | null {
  const phone = formatPhone(code ?? '+65', number)?.replace(/[\s()-]/g, '');
  return phone && /^\+(65(\d{8}|1[89]00\d{7})|(?!65)\d{7,15})$/.test(phone) ? phone : null;
}
