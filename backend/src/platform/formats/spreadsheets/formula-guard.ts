/*
 * Prevents CSV injection: a spreadsheet runs a cell that starts with = + - or @, unless a ' leads.
 */

/** Text that already looks guarded gets another apostrophe, so that the guard can be undone. */
const NEEDS_GUARD = /^'*[=+\-@\t\r]|^'+\d+$/;

export function guardFormula(text: string): string {
  return NEEDS_GUARD.test(text) ? `'${text}` : text;
}

/** Also undoes `="018956"` and `'018956`, by which other programs keep a leading zero. */
export function unguardFormula(text: string): string {
  const isGuarded = text.startsWith("'") && NEEDS_GUARD.test(text);
  return isGuarded ? text.slice(1) : text.replace(/^="([^"]*)"$/, '$1');
}
