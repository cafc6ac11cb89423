import { CONTACT_TITLES } from '#common/options';
import { withNormalisedPhones } from '#modules/people';
import type { Party } from '../columns/parties.js';
import { keyFor } from '../columns/people.js';
import type { Values } from '../rows/values.js';

/* The people whom one cell of a rent roll names. */

const VACANT =
  /^([-–—.x]+|n\.?\/?a\.?|nil|none|null|tb[acd]|[(*\s]*(vacant|vacancy|empty|available|unoccupied|to let|for rent|not (let|rented)|reserved|blocked|renovations?|under (reno|renovations?|repairs?|maintenance)|空置?|空房)(?![\p{L}]).*)$/iu;

export const saysVacant = (name: unknown) => VACANT.test(String(name));

const GONE =
  /\b(moved out|checked out|left|ended|terminated|cancell?ed|former|ex[- ]tenant|inactive)\b/i;

/** A sheet may keep a former tenant's name and rent, and say so only in a column of statuses. */
export const saysNobodyLivesThere = (status = '') =>
  /\p{L}{3}/u.test(status) && (saysVacant(status) || GONE.test(status));

/** `s/o`, `d/o`, `a/l` and `c/o` are parts of one name, so a slash needs more than a letter on a side. */
const BETWEEN_NAMES =
  /\s*(?:[&+;\n、]|\sand\s|(?<!(?:^|\s)\p{L}\s?)\/|\/(?!\s?\p{L}(?:\s|$)))\s*/iu;
const COMPANY = /\b(pte|ltd|limited|llp|llc|inc|bhd|co|sons|holdings|trust)\b\.?/i;
const TITLE = /^(mr|mrs|ms|miss|mdm|madam|dr|prof)\b\.?\s*/i;

/** `Mr & Mrs Tan` are Mr Tan and Mrs Tan. */
function namesIn(text: string): string[] {
  const names = COMPANY.test(text) ? [text] : text.split(BETWEEN_NAMES).filter(Boolean);
  const last = names.at(-1)?.replace(TITLE, '');
  return names.map((name) => (name.replace(TITLE, '') === '' && last ? `${name} ${last}` : name));
}

/** A title is split off only where a whole name is left. */
function withTitleSplit(name: string): Values {
  const [written = '', word = ''] = TITLE.exec(name) ?? [];
  const title = CONTACT_TITLES.find((one) => one.toLowerCase() === word.toLowerCase());
  const rest = name.slice(written.length);
  return title && rest.includes(' ') ? { contact_title: title, name: rest } : { name };
}

const ONE_EACH = ['contact_id_number', 'personal_email', 'personal_phone'];
const BETWEEN_DETAILS = /\s*(?:[&/;,\n]|\sand\s)\s*/i;

/**
 * Leaves the first person in a party's cells, and returns the others. A cell with a value for each person is
 * shared out in their order. Any other is the first person's.
 */
export function splitPeople(values: Values, party: Party): Values[] {
  const text = values[keyFor(party, 'name')];
  if (typeof text !== 'string') return [];

  const people = namesIn(text).map(withTitleSplit);
  for (const field of people.length > 1 ? ONE_EACH : []) {
    const parts = String(values[keyFor(party, field)] ?? '').split(BETWEEN_DETAILS);
    if (parts.length !== people.length) continue;
    for (const [index, person] of people.entries()) person[field] = parts[index] || undefined;
  }

  const [main = {}, ...others] = people.map(withNormalisedPhones);
  for (const [field, value] of Object.entries(main)) {
    if (field !== 'contact_title' || !(keyFor(party, field) in values))
      values[keyFor(party, field)] = value;
  }
  return others;
}
