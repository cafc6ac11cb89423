import { useRef, useState } from 'react';
import { getJson } from '../../api/data-provider';
import type { HistoryEntry } from '../../api/generated/types';
import {
  isValues,
  overwritesTheirChanges,
  ownChanges,
  rebaseChanges,
  type Values,
} from '../../api/own-changes';
import { ApiError, hasStatus } from '../../api/request';
import { useIsFormOpen } from '../../ui/form/open-forms';

const DELETED =
  'This record was deleted after you opened it. Once an administrator has restored it, you can save what you typed.';

/** A save that was refused because somebody else had changed the record. */
export class VersionConflict extends ApiError {
  constructor(
    message: string,
    /** What happened since the form was opened, oldest first. */
    readonly entries: HistoryEntry[],
    /** The labels of the fields that both sides changed. */
    readonly conflicting: string[],
  ) {
    super(message, 409);
  }
}

function isStale(error: unknown): error is ApiError {
  const namesVersion = (field: string) => /(^|\.)version$/.test(field);
  return hasStatus(error, 409) && Object.keys(error.fieldErrors).some(namesVersion);
}

function explainDeletion(error: unknown): never {
  throw hasStatus(error, 404) ? new ApiError(DELETED, 404) : error;
}

function compare(history: HistoryEntry[], opened: Values, mine: Values, latest: Values) {
  const nested = Object.entries(opened).flatMap(([key, part]) =>
    isValues(part) ? [{ part, changed: mine[key] }] : [],
  );
  const parts = [{ part: opened, changed: mine }, ...nested];
  const entries: HistoryEntry[] = [];
  const conflicting = new Set<string>();

  for (const entry of history) {
    const { part, changed } = parts.find(({ part }) => part.id === entry.record.id) ?? {};
    if (typeof part?.version !== 'number' || entry.version <= part.version) continue;

    entries.push(entry);
    for (const { field, label } of entry.changes) {
      const value = isValues(changed) ? changed[field] : undefined;
      const [before, now] = [opened[field], latest[field]];
      const isList = Array.isArray(value) && Array.isArray(before) && Array.isArray(now);
      if (isList ? overwritesTheirChanges(value, before, now) : value !== undefined)
        conflicting.add(label);
    }
  }
  return { entries, conflicting: [...conflicting] };
}

/** Returns the latest record, except that it is frozen while a form is open. */
function useAsOpened(record: object): Values {
  const [held, hold] = useState(record);
  const isFormOpen = useIsFormOpen();
  if (!isFormOpen && JSON.stringify(held) !== JSON.stringify(record)) hold(record);
  return held as Values;
}

/**
 * Saves a form against the version of the record that the user saw. If the record has changed
 * since, this throws a `VersionConflict`. The next save sends only the user's own changes, on top
 * of the version that the conflict reported, so any later change causes a new conflict.
 */
export function useVersionedSave<Result>(
  path: string,
  record: object,
  send: (body: object) => Promise<Result>,
) {
  const opened = useAsOpened(record);
  const acknowledged = useRef<{ opened: Values; latest: Values }>(null);

  return async (values: object): Promise<Result> => {
    const mine = ownChanges(values as Values, opened);
    const latest =
      acknowledged.current?.opened === opened ? acknowledged.current.latest : undefined;

    try {
      return await send(
        latest ? rebaseChanges(latest, mine, opened) : { ...values, version: opened.version },
      );
    } catch (error) {
      // A 404 may mean that a colleague deleted a nested record, which is also a conflict.
      if (!isStale(error) && !hasStatus(error, 404)) throw error;

      // The record is read before its history, so that the history covers the version being built
      // on.
      const current = await getJson<Values>(path).catch(explainDeletion);
      const history = await getJson<HistoryEntry[]>(`${path}/history`);
      acknowledged.current = { opened, latest: current };

      // The settings have no id until they are first saved.
      const { entries, conflicting } = compare(
        history,
        { ...opened, id: current.id },
        mine,
        current,
      );
      throw new VersionConflict(error.message, entries, conflicting);
    }
  };
}
