import { JobRunner } from '../../../../src/platform/jobs/job-runner.js';
import type { Service } from '../../../service.js';
import { mapBankColumns } from './bank-mapping.js';
import { keepBooks } from './books.js';
import { importLandlords, sendKeyedRequests } from './bulk.js';
import { eraseTenant } from './erasure.js';
import { runOffice } from './office.js';
import { Papers } from './papers.js';
import { buildPortfolio } from './portfolio.js';
import { correctRentRuns } from './rent-runs.js';
import { returnMoney } from './returns.js';
import { reverseSteps } from './reversals.js';
import { deleteAndRestore } from './second-thoughts.js';

/*
 * One morning in a small office, over HTTP, in which every kind of event happens and every field
 * gets a value. All its people, numbers and addresses are made up. Change it freely: the tests read
 * only what was kept.
 */

export const STORY_BEGINS = '2026-03-20T02:00:00Z';

/** Those in which the books have entries. */
export const MONTHS = ['2026-01', '2026-02', '2026-03'];

export async function tellStory({ admin, anonymous, app }: Service) {
  const papers = new Papers(admin);

  const credentials = await runOffice(admin, anonymous);
  const portfolio = await buildPortfolio(admin, papers);
  await papers.fileEveryKind(portfolio);
  await keepBooks(admin, portfolio);
  await returnMoney(admin, portfolio);
  await mapBankColumns(admin);
  await correctRentRuns(admin);
  await reverseSteps(admin);
  await deleteAndRestore(admin, papers);
  await eraseTenant(admin, papers, portfolio);
  await importLandlords(admin);
  const keyedRequests = await sendKeyedRequests(admin, portfolio);

  await app.get(JobRunner).stop();
  const pending = await papers.upload('property', portfolio.property, 'Landlord COS');

  return { ...credentials, keyedRequests, pendingDocumentId: pending.id, files: papers.checksums };
}
