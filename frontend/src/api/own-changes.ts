export type Values = Record<string, unknown>;

export function isValues(value: unknown): value is Values {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const isBlank = (value: unknown) =>
  value == null || value === '' || (Array.isArray(value) && value.length === 0);

/** Whether a value that is sent says nothing new. A record shows more keys than a form sends. */
function repeats(sent: unknown, shown: unknown): boolean {
  if (isBlank(sent)) return isBlank(shown);
  if (Array.isArray(sent)) {
    return (
      Array.isArray(shown) &&
      sent.length === shown.length &&
      sent.every((entry, index) => repeats(entry, shown[index]))
    );
  }
  if (!isValues(sent)) return sent === shown;
  return Object.keys(ownChanges(sent, isValues(shown) ? shown : {})).length === 0;
}

const PART_OF_A_VALUE =
  /(?<=phone)_code$|(floor|unit)_number$|(?<=birth_)(day|month|year)$|(?<=(_id|visa)_)(type|number)$|(?<=banking_)(bank_name|account_number)$/;

/** The same for the fields that make one value, such as a phone and its code, or floor and unit. */
export const groupOf = (field: string) => field.replace(PART_OF_A_VALUE, '');

/**
 * The part of a body that differs from the record which the form was opened on. A changed list or
 * group of fields is there whole. A nested record, such as a property's lease, keeps its id.
 */
export function ownChanges(body: Values, opened: Values): Values {
  const changes: Values = {};
  const given = Object.entries(body).filter(
    ([key, sent]) => sent !== undefined && key !== 'version',
  );
  const groups = given.flatMap(([key, sent]) => (repeats(sent, opened[key]) ? [] : groupOf(key)));

  for (const [key, sent] of given.filter(([key]) => groups.includes(groupOf(key)))) {
    const shown = opened[key];
    const isSameRecord = isValues(sent) && isValues(shown) && sent.id && sent.id === shown.id;
    changes[key] = isSameRecord ? { ...ownChanges(sent, shown), id: sent.id } : sent;
  }
  return changes;
}

/** The fields that tell one person from another, where an entry has no id. */
const IDENTIFYING = /(name|email|phone)$/;

/** Of these flags, such as `main_tenant`, a list has only one that is set. */
const EXCLUSIVE = /^main_/;

/**
 * How surely an entry is a version of one that was shown, where 0 means that it is not. An entry is
 * known by the id that it refers to, or without one by its content.
 */
function likeness(entry: unknown, shown: unknown): number {
  if (!isValues(entry) || !isValues(shown)) return entry === shown ? Infinity : 0;
  if (shown.id) return Object.values(entry).includes(shown.id) ? Infinity : 0;

  const changed = Object.keys(ownChanges(entry, shown));
  if (changed.length === 0) return Infinity;
  const shared = Object.keys(shown).filter(
    (key) => IDENTIFYING.test(key) && !isBlank(shown[key]) && !changed.includes(key),
  );
  // With nothing of that in common, a single change is still a correction, as of a misspelt name.
  return shared.length + (new Set(changed.map(groupOf)).size === 1 ? 0.5 : 0);
}

/** For each entry of a list, the index of the opened entry that it is a version of, if any. */
function originsOf(list: unknown[], opened: unknown[]): (number | undefined)[] {
  const origins = list.map<number | undefined>(() => undefined);
  const pairs = list
    .flatMap((entry, at) => opened.map((one, from) => ({ at, from, score: likeness(entry, one) })))
    .filter(({ score }) => score > 0)
    .sort((a, b) => Number(a.score < b.score) - Number(a.score > b.score));

  for (const { at, from } of pairs) {
    if (origins[at] === undefined && !origins.includes(from)) origins[at] = from;
  }
  return origins;
}

/** My entries, each as it was opened and as it is now, and the entries that only they added. */
function align(mine: unknown[], opened: unknown[], latest: unknown[]) {
  const theirOrigins = originsOf(latest, opened);
  const entries = originsOf(mine, opened).map((from, at) => ({
    entry: mine[at],
    before: from === undefined ? undefined : opened[from],
    now: from === undefined ? undefined : latest[theirOrigins.indexOf(from)],
  }));
  const added = latest.filter(
    (shown, at) =>
      theirOrigins[at] === undefined && !mine.some((entry) => likeness(entry, shown) === Infinity),
  );
  return { entries, added };
}

/** A list that both sides may have changed: whatever either added, removed or edited holds. */
function combine(mine: unknown[], opened: unknown[], latest: unknown[]): unknown[] {
  const { entries, added } = align(mine, opened, latest);
  const kept = entries.flatMap(({ entry, before, now }) => {
    if (before === undefined) return [entry];
    if (now === undefined) return repeats(entry, before) ? [] : [entry];
    const areValues = isValues(entry) && isValues(before) && isValues(now);
    return [areValues ? { ...now, ...ownChanges(entry, before) } : entry];
  });
  const list = [...kept, ...added];

  const choice = entries.flatMap(({ entry, before }) => flagsSet(entry, before))[0];
  if (!choice) return list;
  const chosen = mine.find((entry) => isValues(entry) && entry[choice]);
  const isChosen = (one: Values) => one === chosen || (one.id && likeness(chosen, one) > 0);
  return list.map((one) => (isValues(one) && !isChosen(one) ? { ...one, [choice]: false } : one));
}

/** The exclusive flags that an entry has gained. */
function flagsSet(entry: unknown, before: unknown): string[] {
  if (!isValues(entry)) return [];
  const changes = ownChanges(entry, isValues(before) ? before : {});
  return Object.keys(changes).filter((key) => EXCLUSIVE.test(key) && changes[key] === true);
}

/** Whether combining two lists would undo an edit or a removal that the other side made. */
export function overrules(mine: unknown[], opened: unknown[], latest: unknown[]): boolean {
  const bringsBack = align(mine, opened, latest).entries.some(
    ({ entry, before, now }) =>
      before !== undefined && now === undefined && !repeats(entry, before),
  );
  if (bringsBack) return true;

  // Seen from their side, so that `entry` is theirs and `now` is mine.
  return align(latest, opened, mine).entries.some(({ entry, before, now }) => {
    if (!isValues(entry) || !isValues(before)) return false;

    const theirFields = Object.keys(ownChanges(entry, before));
    if (!isValues(now)) return theirFields.length > 0;
    const own = ownChanges(now, before);
    return theirFields.some((field) => field in own && !repeats(own[field], entry[field]));
  });
}

/** Makes changes apply to the latest versions of a record and of the records nested in it. */
export function onTopOf(latest: Values, changes: Values, opened: Values): Values {
  const body: Values = { ...changes, version: latest.version };

  for (const [key, change] of Object.entries(changes)) {
    const [before, now] = [opened[key], latest[key]];
    if (Array.isArray(change) && Array.isArray(before) && Array.isArray(now)) {
      body[key] = combine(change, before, now);
    } else if (isValues(change) && isValues(now) && change.id && change.id === now.id) {
      body[key] = onTopOf(now, change, isValues(before) ? before : {});
    }
  }
  return body;
}
