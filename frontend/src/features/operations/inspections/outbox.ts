import type { QueryClient } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import { isDamage, itemKeyOf } from '../../../../../common/inspections';
import { hasStatus, isTemporary, messageOf } from '../../../api/request';
import { newKey } from '../../../api/send-once';
import { readSession } from '../../../api/session/stored-session';
import { createListeners } from '../../../ui/listeners';
import { toast } from '../../../ui/toasts/toast';
import type { ChosenPhoto } from '../../documents/photos/prepare-photo';
import {
  hasWorkInMemory,
  readChanges,
  removeChange,
  storeChange,
  storePhoto,
} from './device-storage';
import { sendChange } from './send-change';
import type { Change, Finding, ItemRef, Unsent } from './unsent';

/* Every change to an inspection's items is stored on the device first, and then sent from there. */

const TAP_DELAY_MS = 400;
const TYPING_DELAY_MS = 3000;
const RETRY_DELAY_MS = 5000;

interface Outbox {
  unsent: Unsent[];
  sent: Unsent[];
  /** The last attempt got no answer. */
  isOffline: boolean;
  /** The browser refused to store something. */
  isAtRisk: boolean;
}

const EMPTY: Outbox = { unsent: [], sent: [], isOffline: false, isAtRisk: false };

const listeners = createListeners();
let outbox = EMPTY;
/** Set while a user is signed in. */
let visit: QueryClient | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let isSending = false;
let dismissWarning: (() => void) | undefined;

const hasRefusals = () => readChanges().some(({ error }) => error);

function publish(change: Partial<Outbox> = {}) {
  const isAtRisk = (change.isAtRisk ?? outbox.isAtRisk) && hasWorkInMemory();
  outbox = { ...outbox, ...change, isAtRisk, unsent: readChanges() };
  if (dismissWarning && !hasRefusals()) {
    dismissWarning();
    dismissWarning = undefined;
  }
  listeners.notify();
}

export const useOutbox = () => useSyncExternalStore(listeners.subscribe, () => outbox);

/** False once the change has been edited, or dealt with by another tab. */
const isCurrent = ({ key }: Unsent) => readChanges().some((change) => change.key === key);

function reasonOf(error: unknown): string {
  return (hasStatus(error, 400) && Object.values(error.fieldErrors)[0]) || messageOf(error);
}

/** Returns false if the server could not be reached. */
async function attempt(change: Unsent, queryClient: QueryClient): Promise<boolean> {
  try {
    await sendChange(change);
    if (visit !== queryClient) return true;

    if (isCurrent(change)) removeChange(change);
    publish({ isOffline: false, sent: [...outbox.sent, { ...change, sentAt: Date.now() }] });
  } catch (error) {
    if (isTemporary(error) || hasStatus(error, 401, 408, 429)) return false;

    if (isCurrent(change)) {
      // An amount is refused in its input, and one toast is enough for a run of refusals.
      if (change.kind !== 'amount' && !hasRefusals()) {
        dismissWarning = toast.warning(
          `Not saved: ${change.inspectionName}`,
          'Your work is kept under Inspections.',
        );
      }
      storeChange({ ...change, error: reasonOf(error) });
    }
    publish({ isOffline: false });
  }
  for (const resource of ['inspections', 'inspection-items']) {
    void queryClient.invalidateQueries({ queryKey: [resource] });
  }
  return true;
}

/** Sends one change at a time and in order, with the photos last, which suits a weak signal. */
async function sendNext() {
  clearTimeout(timer);
  const waiting = readChanges().filter(({ error }) => !error);
  const next = waiting.find(({ kind }) => kind !== 'photo') ?? waiting[0];
  if (isSending || !visit || !next || !readSession()) return;

  // A longer wait than any that is set here means that the device's clock was put back.
  let delay = next.dueAt - Date.now();
  if (delay <= 0 || delay > TYPING_DELAY_MS) {
    isSending = true;
    const wasAnswered = await attempt(next, visit).finally(() => (isSending = false));
    if (!wasAnswered) publish({ isOffline: true });
    delay = wasAnswered ? 0 : RETRY_DELAY_MS;
  }
  timer = setTimeout(() => void sendNext(), delay);
}

function resume() {
  publish();
  void sendNext();
}

const inSlot = (slot: string) => readChanges().find((change) => change.slot === slot);

const slotOf = (inspectionId: string, kind: Change['kind'], item: ItemRef) =>
  `${inspectionId}.${kind}.${itemKeyOf(item)}`;

type Target = Pick<Unsent, 'inspectionId' | 'inspectionName'>;

function enqueue(target: Target, change: Change, delay = 0, key = newKey()) {
  const { kind, item } = change;
  const slot = item && kind !== 'photo' ? slotOf(target.inspectionId, kind, item) : key;
  const last = readChanges().at(-1)?.madeAt ?? 0;
  const madeAt = inSlot(slot)?.madeAt ?? Math.max(Date.now(), last + 1);

  storeChange({ ...change, ...target, slot, key, madeAt, dueAt: Date.now() + delay });
  publish({ isAtRisk: true });
  void sendNext();
}

export function discard(change: Unsent): void {
  removeChange(change);
  publish();
}

/** Sends changes without waiting for more typing, also those that were refused. */
export function sendNow(changes: Unsent[]): void {
  for (const change of changes.filter(isCurrent)) {
    storeChange({ ...change, dueAt: 0, error: undefined });
  }
  resume();
}

const refTo = ({ id, name, asset_id }: ItemRef): ItemRef => ({ id, name, asset_id });

/** What can be recorded in one inspection. */
export function recorderFor(id: string, inspectionName: string) {
  const target = { inspectionId: id, inspectionName };

  function check(item: ItemRef, finding: Finding) {
    const earlier = inSlot(slotOf(id, 'check', item));
    const amount = inSlot(slotOf(id, 'amount', item));
    if (amount && finding.condition && !isDamage(finding.condition)) removeChange(amount);

    const merged = { ...(earlier?.kind === 'check' && earlier.finding), ...finding };
    const delay = 'notes' in finding ? TYPING_DELAY_MS : TAP_DELAY_MS;
    enqueue(target, { kind: 'check', item: refTo(item), finding: merged }, delay);
  }

  return {
    check,
    addItem: (name: string) => enqueue(target, { kind: 'add', item: { name, asset_id: null } }),
    setAmount: (item: ItemRef, text: string) =>
      enqueue(target, { kind: 'amount', item: refTo(item), text }, TYPING_DELAY_MS),

    async addPhoto(item: ItemRef, photo: ChosenPhoto) {
      await storePhoto(photo);
      enqueue(target, { kind: 'photo', item: refTo(item) }, 0, photo.key);
    },
    checkRest(items: ItemRef[]) {
      enqueue(target, { kind: 'rest', itemIds: items.flatMap((item) => item.id ?? []) });
      for (const added of items.filter((item) => !item.id)) check(added, { condition: 'good' });
    },
    endTyping: () =>
      sendNow(readChanges().filter(({ error, dueAt }) => !error && dueAt > Date.now())),
  };
}

export type Recorder = ReturnType<typeof recorderFor>;

function warnBeforeLeaving(event: Event) {
  if (hasWorkInMemory()) event.preventDefault();
}

/** Sends what an earlier visit left, on whichever page this one begins. */
export function sendWhileSignedIn(queryClient: QueryClient) {
  const ended = new AbortController();
  visit = queryClient;
  addEventListener('online', resume, ended);
  addEventListener('storage', resume, ended);
  addEventListener('beforeunload', warnBeforeLeaving, ended);
  resume();

  return () => {
    ended.abort();
    [visit, outbox] = [undefined, EMPTY];
  };
}
