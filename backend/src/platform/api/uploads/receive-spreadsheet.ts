import type { Request } from 'express';
import { FILE_IS_EMPTY } from '#common/files';
import { SPREADSHEET_LIMITS, SPREADSHEET_TOO_LARGE } from '#common/spreadsheets';
import { MemoryBudget } from './memory-budget.js';
import { receiveForm, type Form } from './receive-file.js';
import { tooLarge, unreadable } from '../../formats/spreadsheets/sheet.js';

/** Less than for documents, since rows take many times the memory of their file. */
const SPREADSHEET_MEMORY = new MemoryBudget(10);

/** The file's name is not checked, since banks and people give these files many extensions. */
export async function receiveSpreadsheet(request: Request): Promise<Form> {
  const form = await receiveForm(request, {
    maxBytes: SPREADSHEET_LIMITS.megabytes * 1024 * 1024,
    budget: SPREADSHEET_MEMORY,
    tooLarge: () => tooLarge(SPREADSHEET_TOO_LARGE),
  });
  if (form.content.length === 0) throw unreadable(FILE_IS_EMPTY);
  return form;
}
