import { ApiError } from '../../../api/request';

export const DEFAULT_PHONE_CODE = '+65';

/** The API's names for a list of people on a record. */
export interface PeopleField {
  source: string;
  idKey: string;
  mainKey: string;
}

/**
 * A person in a form, either chosen from the directory or typed in. Switching `mode` keeps the
 * values of both. The other keys have the API's names, so that the server's errors appear on their
 * inputs.
 */
export interface PersonEntry {
  mode: 'existing' | 'new';
  isMain: boolean;
  [key: string]: string | boolean | null;
}

export function blankEntry(isMain: boolean): PersonEntry {
  return { mode: 'existing', isMain, personal_phone_code: DEFAULT_PHONE_CODE };
}

/**
 * Builds the request's list of people. Each entry sends either its id or its details, by its
 * `mode`.
 */
export function toPeopleBody({ source, idKey, mainKey }: PeopleField, entries: PersonEntry[]) {
  const isUnchosen = (entry: PersonEntry) => entry.mode === 'existing' && !entry[idKey];
  if (entries.every(isUnchosen)) return [];

  // The server would treat an entry without an id as a new person with no name.
  const unchosen = entries.findIndex(isUnchosen);
  if (unchosen >= 0) {
    throw new ApiError('', 400, {
      [`${source}.${unchosen}.${idKey}`]: 'Choose someone, or select New',
    });
  }

  return entries.map(({ mode, isMain, [idKey]: id = null, ...details }) => ({
    ...(mode === 'new' ? details : { [idKey]: id }),
    [mainKey]: isMain,
  }));
}
