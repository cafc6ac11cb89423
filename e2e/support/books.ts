import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { formatMonth, type Month } from '../../common/months.js';
import { button, card, choose, fact, fill, input, rows } from './steps.js';

/* Steps through the screens of money. */

/** Submits the open dialog, and waits until the server has accepted it. */
export async function submit(page: Page, label: string) {
  await button(page.getByRole('dialog'), label).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** Chooses a record by the start of its description. */
export async function pick(scope: Locator, label: string, start: string) {
  await input(scope, label).fill(start);
  await scope
    .page()
    .getByRole('option', { name: new RegExp(`^${start}`) })
    .click();
}

/** Leaves the run's preview open. */
export async function previewRun(page: Page, month: Month) {
  await page.goto('/aliens/rent-runs');
  await button(page, 'Run Rent').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Month').selectOption(month);
  await expect(rows(dialog).last()).toContainText(formatMonth(month).slice(0, 3));
  return dialog;
}

export async function issueRun(dialog: Locator) {
  await button(dialog, 'Issue Invoices and Bills').click();
  await expect(dialog.getByRole('status')).toContainText('has finished');
}

/** The file that a click on the button downloads. */
export async function download(trigger: Locator) {
  const [file] = await Promise.all([trigger.page().waitForEvent('download'), trigger.click()]);
  return { name: file.suggestedFilename(), content: await readFile(await file.path()) };
}

/** Returns the name of the file. */
export const downloadPdf = async (page: Page) =>
  (await download(button(page, 'Download PDF'))).name;

/** On a property's page. */
export async function enterBill(page: Page, category: string, values: Record<string, string>) {
  await button(page, 'Enter Bill').click();
  await choose(page.getByRole('dialog'), 'Category', category);
  await fill(page.getByRole('dialog'), values);
  await submit(page, 'Enter Bill');
}

/** On a tenancy's page, as are the steps below. */
export async function receive(page: Page, amount: string, day: string) {
  await button(page, 'Record Receipt').click();
  await fill(page.getByRole('dialog'), { Amount: amount, 'Date Received': day });
  await submit(page, 'Record Receipt');
}

export async function chooseAction(page: Page, name: string) {
  await button(page, 'More Actions').click();
  await page.getByRole('menuitem', { name }).click();
  return page.getByRole('dialog');
}

export const accountFigure = (page: Page, label: string) => fact(card(page, 'Account'), label);

export const bankLines = (page: Page) =>
  page.getByRole('list', { name: 'Bank lines' }).getByRole('listitem');

/** A row of the Profit and Loss or the Balance Sheet. */
export const statementRow = (page: Page, name: string) =>
  rows(page).filter({ has: page.getByRole('rowheader', { name, exact: true }) });
