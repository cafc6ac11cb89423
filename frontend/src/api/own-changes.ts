export type Values = Record<string, unknown>;

export function isValues(value: unknown): value is Values {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const isBlank = (value: unknown) =>
  value == null || value === '' || (Array.isArray(value) && value.length === 0);

/** Whether a sent value equals the record's. Keys that the form does not send are ignored. */
function isUnchanged(sent: unknown, shown: unknown): boolean {
  if (isBlank(sent)) return isBlank(shown);
  if (Array.isArray(sent)) {
    return (
      Array.isArray(shown) &&
      sent.length === shown.length &&
      sent.every((entry, index) => isUnchanged(entry, shown[index]))
    );
  }
  if (!isValues(sent)) return sent === shown;
  return Object.keys(ownChanges(sent, isValues(shown) ? shown : {})).length === 0;
}

const GROUP_SUFFIX =
  /(?<=phone)_code$|(floor|unit)_number$|(?<=birth_)(day|month|year)$|(?<=(_id|visa)_)(type|number)$|(?<=banking_)(bank_name|account_number)$/;

/** Returns one name for all the fields of a compound value, such as a phone number and its code. */
export const groupOf = (field: string) => field.replace(GROUP_SUFFIX, '');

/**
 * Returns the fields of a body that differ from the record that the form was opened on. A changed
 * list or group of fields is included whole. A nested record, such as a property's lease, keeps its
 * id.
 */
export function ownChanges(body: Values, opened: Values): Values {
  const changes: Values = {};
  const given = Object.entries(body).filter(
    ([key, sent]) => sent !== undefined && key !== 'version',
  );
  const groups = given.flatMap(([key, sent]) =>
    isUnchanged(sent, opened[key]) ? [] : groupOf(key),
  );

  for (const [key, sent] of given.filter(([key]) => groups.includes(groupOf(key)))) {
    const shown = opened[key];
    const isSameRecord = isValues(sent) && isValues(shown) && sent.id && sent.id === shown.id;
    changes[key] = isSameRecord ? { ...ownChanges(sent, shown), id: sent.id } : sent;
  }
  return changes;
}

/** The fields that tell one person from another, where an entry has no id. */
const IDENTIFYING_FIELD = /(name|email|phone)$/;

/** Flags such as `main_tenant`, which only one entry of a list may have set. */
const EXCLUSIVE_FLAG = /^main_/;

/**
 * Scores how likely `entry` is to be an edited copy of `shown`; 0 means that it is not. Entries are
 * matched by the id that they refer to, or by their content if they have no id.
 */
function similarity(entry: unknown, shown: unknown): number {
  if (!isValues(entry) || !isValues(shown)) return entry === shown ? Infinity : 0;
  if (shown.id) return Object.values(entry).includes(shown.id) ? Infinity : 0;

  const changed = Object.keys(ownChanges(entry, shown));
  if (changed.length === 0) return Infinity;
  const shared = Object.keys(shown).filter(
    (key) => IDENTIFYING_FIELD.test(key) && !isBlank(shown[key]) && !changed.includes(key),
  );
  // With no identifying field in common, a single change still counts as an edit, such as a typo
  // fix.
  return shared.length + (new Set(changed.map(groupOf)).size === 1 ? 0.5 : 0);
}

/** For each entry of a list, returns the index of the opened entry that it came from, if any. */
function matchEntries(list: unknown[], opened: unknown[]): (number | undefined)[] {
  const origins = list.map<number | undefined>(() => undefined);
  const pairs = list
    .flatMap((entry, at) =>
      opened.map((one, from) => ({ at, from, score: similarity(entry, one) })),
    )
    .filter(({ score }) => score > 0)
    .sort((a, b) => Number(a.score < b.score) - Number(a.score > b.score));

  for (const { at, from } of pairs) {
    if (origins[at] === undefined && !origins.includes(from)) origins[at] = from;
  }
  return origins;
}

/**
 * Pairs each of the user's entries with its opened and latest versions, and lists the colleague's
 * additions.
 */
function align(mine: unknown[], opened: unknown[], latest: unknown[]) {
  const theirOrigins = matchEntries(latest, opened);
  const entries = matchEntries(mine, opened).map((from, at) => ({
    entry: mine[at],
    before: from === undefined ? undefined : opened[from],
    now: from === undefined ? undefined : latest[theirOrigins.indexOf(from)],
  }));
  const added = latest.filter(
    (shown, at) =>
      theirOrigins[at] === undefined &&
      !mine.some((entry) => similarity(entry, shown) === Infinity),
  );
  return { entries, added };
}

/** Merges a list that both sides may have changed, keeping additions, removals and edits. */
function mergeLists(mine: unknown[], opened: unknown[], latest: unknown[]): unknown[] {
  const { entries, added } = align(mine, opened, latest);
  const kept = entries.flatMap(({ entry, before, now }) => {
    if (before === undefined) return [entry];
    if (now === undefined) return isUnchanged(entry, before) ? [] : [entry];
    const areValues = isValues(entry) && isValues(before) && isValues(now);
    return [areValues ? { ...now, ...ownChanges(entry, before) } : entry];
  });
  const list = [...kept, ...added];

  const choice = entries.flatMap(({ entry, before }) => gainedFlags(entry, before))[0];
  if (!choice) return list;
  const chosen = mine.find((entry) => isValues(entry) && entry[choice]);
  const isChosen = (one: Values) => one === chosen || (one.id && similarity(chosen, one) > 0);
  return list.map((one) => (isValues(one) && !isChosen(one) ? { ...one, [choice]: false } : one));
}

/** The exclusive flags that an entry has gained. */
function gainedFlags(entry: unknown, before: unknown): string[] {
  if (!isValues(entry)) return [];
  const changes = ownChanges(entry, isValues(before) ? before : {});
  return Object.keys(changes).filter((key) => EXCLUSIVE_FLAG.test(key) && changes[key] === true);
}

/** Whether combining two lists would undo an edit or a removal that the other side made. */
export function overwritesTheirChanges(
  mine: unknown[],
  opened: unknown[],
  latest: unknown[],
): boolean {
  const restoresRemoved = align(mine, opened, latest).entries.some(
    ({ entry, before, now }) =>
      before !== undefined && now === undefined && !isUnchanged(entry, before),
  );
  if (restoresRemoved) return true;

  // The sides are swapped here: `entry` is the colleague's version and `now` is the user's.
  return align(latest, opened, mine).entries.some(({ entry, before, now }) => {
    if (!isValues(entry) || !isValues(before)) return false;

    const theirFields = Object.keys(ownChanges(entry, before));
    if (!isValues(now)) return theirFields.length > 0;
    const own = ownChanges(now, before);
    return theirFields.some((field) => field in own && !isUnchanged(own[field], entry[field]));
  });
}

/** Makes changes apply to the latest versions of a record and of the records nested in it. */
export function rebaseChanges(latest: Values, changes: Values, opened: Values): Values {
  const body: Values = { ...changes, version: latest.version };

  for (const [key, change] of Object.entries(changes)) {
    const [before, now] = [opened[key], latest[key]];
    if (Array.isArray(change) && Array.isArray(before) && Array.isArray(now)) {
      body[key] = mergeLists(change, before, now);
    } else if (isValues(change) && isValues(now) && change.id && change.id === now.id) {
      body[key] = rebaseChanges(now, change, isValues(before) ? before : {});
    }
  }
  return body;
}
