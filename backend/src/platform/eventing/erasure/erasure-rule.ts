import type { UnitOfWork } from '../commands/unit-of-work.js';
import type { LoadedRecord } from '../../records/record-type.js';

/** What an erasure would do to other records, as lines for whoever has to confirm it. */
interface ErasureEffects {
  goes?: string[];
  stays?: string[];
}

/** What erasing a person involves in one part of the business. The person may be deleted. */
export interface ErasureRule {
  /** Why they cannot be erased yet, as sentences that name people by display id only. */
  refusals?(work: UnitOfWork, person: LoadedRecord): Promise<string[]>;
  effects?(work: UnitOfWork, person: LoadedRecord): Promise<ErasureEffects>;
  /** Records an event on each record that has something sealed under their key, to clear it. */
  onErase?(work: UnitOfWork, person: LoadedRecord): Promise<void>;
  /** Clears what an earlier release left of somebody who is erased already. */
  onEraseAgain?(work: UnitOfWork, person: LoadedRecord): Promise<void>;
}

export const ERASURE_RULES = Symbol('ErasureRules');
