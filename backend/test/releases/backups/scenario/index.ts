import { runModuleParts } from '../../../../src/demo/module-parts.js';
import { JobRunner } from '../../../../src/platform/jobs/job-runner.js';
import type { Service } from '../../../service.js';
import { deleteAndRestoreEachType, deleteWithDependants } from './deletion.js';
import { eraseTenant } from './erasure.js';
import { sendKeyedRequests } from './keyed-requests.js';
import { Uploads } from './uploads.js';

/*
 * The HTTP requests from which a release's backup is made. Together they produce every type of event
 * and give every field a value. Each module's part is in its own `test-scenario.ts`, and this folder has
 * the steps that span modules. All people, numbers and addresses are made up.
 */

export const SCENARIO_START = '2026-03-20T02:00:00Z';

/** The months in which the books have entries. */
export const MONTHS = ['2026-01', '2026-02', '2026-03'];

/** Returns the notes to keep beside the backup. It leaves the service's job runner stopped. */
export async function runScenario({ admin, anonymous, app, settings }: Service) {
  const uploads = new Uploads(admin);
  // Earlier parts fill `records` for later ones: property, rooms, tenant, tenancy and utilityBill.
  const context = { admin, anonymous, settings, uploads, records: {}, notes: {} };

  await runModuleParts('test-scenario', context);
  await deleteWithDependants(context);
  await deleteAndRestoreEachType(context);
  await eraseTenant(context);
  const keyedRequests = await sendKeyedRequests(context);

  await app.get(JobRunner).stop();
  const pending = await uploads.upload('property', context.records.property, 'Landlord COS');

  return {
    ...context.notes,
    keyedRequests,
    pendingDocumentId: pending.id,
    files: uploads.checksums,
  };
}
