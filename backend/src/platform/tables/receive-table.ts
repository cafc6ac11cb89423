import type { Request } from 'express';
import { FILE_IS_EMPTY } from '../../../../common/files.js';
import { TABLE_LIMITS, TABLE_TOO_LARGE } from '../../../../common/tables.js';
import { MemoryBudget } from '../uploads/memory-budget.js';
import { receiveForm, type Form } from '../uploads/receive-file.js';
import { tooLarge, unreadable } from './sheet.js';

/** Less than for documents, since rows take many times the memory of their file. */
const TABLES = new MemoryBudget(10);

/** Its name is not judged: banks and people call the same kinds of file many things. */
export async function receiveTable(request: Request): Promise<Form> {
  const form = await receiveForm(request, {
    mostBytes: TABLE_LIMITS.megabytes * 1024 * 1024,
    budget: TABLES,
    tooLarge: () => tooLarge(TABLE_TOO_LARGE),
  });
  if (form.content.length === 0) throw unreadable(FILE_IS_EMPTY);
  return form;
}
