import { Inject, Injectable } from '@nestjs/common';
import type { Role } from '#common/options';
import { roleAllows, whoMay } from '#common/permissions';
import { Forbidden } from '../../errors.js';
import { CHANGE_HANDLERS, runChangeHandlers, type ChangeHandler } from './change-handler.js';
import { MoneyMovements, type BooksChange } from './command-preview.js';
import type { UnitOfWork } from './unit-of-work.js';

/** Without a role it is the product itself, which may do anything. */
export const mayPost = (role: Role | undefined) => !role || roleAllows(role, 'post');

/** `what` describes the entry that would be made or changed. */
export const booksRefusal = (what: string) =>
  new Forbidden(
    `This would change the books (${what}), which your role cannot do. Ask ${whoMay('post')} to make this change`,
  );

/**
 * Keeps closed months as they are, and refuses any change to the journal by a caller without `post`.
 * It judges what a command did, so a command need not know what other modules post for it.
 */
@Injectable()
export class BooksGuard {
  constructor(
    private readonly movements: MoneyMovements,
    @Inject(CHANGE_HANDLERS) private readonly changeHandlers: ChangeHandler[],
  ) {}

  async check(work: UnitOfWork, role: Role | undefined): Promise<void> {
    await this.movements.keepClosedMonths(work);

    const [change] = mayPost(role) ? [] : this.movements.changesToBooks(work);
    if (change) throw booksRefusal(change.description);
  }

  /** What `check` would refuse, for a dry run whose change handlers have not run. */
  async foresee(work: UnitOfWork, role: Role | undefined): Promise<BooksChange[]> {
    return mayPost(role) ? [] : this.changesAfterHandlers(work);
  }

  /** Finishes such a dry run, and returns what it would do to the journal. */
  async changesAfterHandlers(work: UnitOfWork): Promise<BooksChange[]> {
    await runChangeHandlers(work, this.changeHandlers);
    await this.movements.keepClosedMonths(work);
    return this.movements.changesToBooks(work);
  }
}
