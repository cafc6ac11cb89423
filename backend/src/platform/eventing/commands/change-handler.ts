import type { LoadedRecord, Numbered, RecordType } from '../../records/record-type.js';
import type { ServiceSettings } from '../../service-settings.js';
import type { UnitOfWork } from './unit-of-work.js';

/**
 * What one module has to do, in the same commit, whenever any command changes a record of another.
 * The module that owns the record need not know of it.
 */
export interface ChangeHandler<State extends Numbered = Numbered> {
  type: RecordType<State>;
  /** Whether it runs in this installation. By default it does. */
  isEnabled?(settings: ServiceSettings): boolean;
  /** Records what follows, or throws to refuse the command. A new record has no `before`. */
  onChange(
    work: UnitOfWork,
    after: LoadedRecord<State>,
    before: LoadedRecord<State> | undefined,
  ): Promise<void>;
}

export const CHANGE_HANDLERS = Symbol('ChangeHandlers');

/** The events that a change handler records trigger no further handlers. */
export async function runChangeHandlers(
  work: UnitOfWork,
  changeHandlers: ChangeHandler[],
): Promise<void> {
  for (const record of work.changed) {
    for (const handler of changeHandlers.filter(({ type }) => type === record.type)) {
      await handler.onChange(work, record, work.before(record));
    }
  }
}
