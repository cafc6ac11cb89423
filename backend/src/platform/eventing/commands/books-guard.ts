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
 * Refuses any change to the journal by a caller without `post`. It judges what a command did, so a
 * command need not know what other modules post for it.
 */
@Injectable()
export class BooksGuard {
  constructor(
    private readonly movements: MoneyMovements,
    @Inject(CHANGE_HANDLERS) private readonly changeHandlers: ChangeHandler[],
  ) {}

  check(work: UnitOfWork, role: Role | undefined): void {
    const [change] = mayPost(role) ? [] : this.movements.changesToBooks(work);
    if (change) throw booksRefusal(change.description);
  }

  /** What `check` would refuse, for a dry run whose change handlers have not run. */
  async foresee(work: UnitOfWork, role: Role | undefined): Promise<BooksChange[]> {
    if (mayPost(role)) return [];

    await runChangeHandlers(work, this.changeHandlers);
    return this.movements.changesToBooks(work);
  }
}
