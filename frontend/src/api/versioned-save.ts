import { useRef, useState } from 'react';
import { useIsFormOpen } from '../shared/form/open-forms';
import { getJson } from './data-provider';
import { isValues, onTopOf, overrules, ownChanges, type Values } from './own-changes';
import type { HistoryEntry } from './records';
import { ApiError, hasStatus } from './request';

const DELETED =
  'This record was deleted after you opened it. Once an administrator has restored it, you can save what you typed.';

/** A save that was refused because somebody else had changed the record. */
export class StaleSave extends ApiError {
  constructor(
    message: string,
    /** What happened since the form was opened, oldest first. */
    readonly entries: HistoryEntry[],
    /** The labels of the fields that both sides changed. */
    readonly contested: string[],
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
  const contested = new Set<string>();

  for (const entry of history) {
    const { part, changed } = parts.find(({ part }) => part.id === entry.record.id) ?? {};
    if (typeof part?.version !== 'number' || entry.version <= part.version) continue;

    entries.push(entry);
    for (const { field, label } of entry.changes) {
      const value = isValues(changed) ? changed[field] : undefined;
      const [before, now] = [opened[field], latest[field]];
      const isList = Array.isArray(value) && Array.isArray(before) && Array.isArray(now);
      if (isList ? overrules(value, before, now) : value !== undefined) contested.add(label);
    }
  }
  return { entries, contested: [...contested] };
}

/** Follows a record as it is refetched, but holds still while a form is open. */
function useAsOpened(record: object): Values {
  const [held, hold] = useState(record);
  const isFormOpen = useIsFormOpen();
  if (!isFormOpen && JSON.stringify(held) !== JSON.stringify(record)) hold(record);
  return held as Values;
}

/**
 * Saves a form to the version of the record at `path` that the user saw. A stale save throws a
 * `StaleSave`. The next one sends only the user's own changes, on top of the version that they have
 * now been told about, so a still later change is explained in its turn.
 */
export function useVersionedSave<Result>(
  path: string,
  record: object,
  send: (body: object) => Promise<Result>,
) {
  const opened = useAsOpened(record);
  const told = useRef<{ opened: Values; latest: Values }>(null);

  return async (values: object): Promise<Result> => {
    const mine = ownChanges(values as Values, opened);
    const latest = told.current?.opened === opened ? told.current.latest : undefined;

    try {
      return await send(
        latest ? onTopOf(latest, mine, opened) : { ...values, version: opened.version },
      );
    } catch (error) {
      // A 404 may be about a nested record that a colleague deleted, which is one more change.
      if (!isStale(error) && !hasStatus(error, 404)) throw error;

      // In this order, the history cannot lack a change that the next save would build on.
      const current = await getJson<Values>(path).catch(explainDeletion);
      const history = await getJson<HistoryEntry[]>(`${path}/history`);
      told.current = { opened, latest: current };

      // The settings have no id until they are first saved.
      const { entries, contested } = compare(history, { ...opened, id: current.id }, mine, current);
      throw new StaleSave(error.message, entries, contested);
    }
  };
}
