import { keyFor, type PersonRole } from '../columns/people.js';
import { textIn } from '../rows/entry.js';
import type { RowCheck } from '../rows/row-check.js';
import { detailsOf, indexOf, type ContactRow } from './contacts.js';
import { identityIn } from './identity.js';
import { asCells, detailsIn, othersIn, othersKey } from './person-cells.js';

export function compareWith(check: RowCheck, role: PersonRole, contact: ContactRow): void {
  check.compare(asCells(detailsOf(contact), role), `${role} ${contact.display_id}`);
}

function compareMain(
  check: RowCheck,
  role: PersonRole,
  main: ContactRow | undefined,
  recordName: string,
) {
  const details = detailsIn(check, role);
  if (main && indexOf([main]).find(identityIn(details))) return compareWith(check, role, main);

  // A different person is reported as one error, however many cells describe them.
  const [field] = Object.keys(details);
  if (field === undefined) return;

  const key = keyFor(role, field);
  const stored = main ? `${main.label} (${main.display_id})` : 'nobody';
  check.addError(key, `The ${role} is "${check.values[key]}" here, but ${stored} in ${recordName}`);
}

function compareOthers(
  check: RowCheck,
  role: PersonRole,
  others: ContactRow[],
  recordName: string,
) {
  const given = othersIn(check, role);
  const isGiven = (other: ContactRow) => given.some((one) => indexOf([other]).find(one));
  if (given.length === 0 || (given.length === others.length && others.every(isGiven))) return;

  const key = othersKey(role);
  const stored = others.map((other) => other.personal_email ?? other.label).join('; ');
  const there = stored ? `"${stored}"` : 'none';
  check.addError(
    key,
    `The co-${role}s are "${textIn(check, key) ?? given.map((one) => one[2]).join('; ')}" here, but ${there} in ${recordName}`,
  );
}

/** Compares a row's people with a record's contacts. `linked` has the main contact first. */
export function comparePeople(
  check: RowCheck,
  role: PersonRole,
  linked: ContactRow[],
  recordName: string,
) {
  compareMain(check, role, linked[0], recordName);
  compareOthers(check, role, linked.slice(1), recordName);
}
