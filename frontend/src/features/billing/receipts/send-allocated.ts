import { ApiError } from '../../../api/request';
import type { ManualAmounts } from './allocation';

/** Sends chosen amounts as `allocations`, and puts the server's refusals back on their inputs. */
export async function sendAllocated<Result>(
  chosen: ManualAmounts,
  send: (body: { allocations: object[] }) => Promise<Result>,
): Promise<Result> {
  const allocations = Object.entries(chosen)
    .filter(([, amount]) => amount)
    .map(([invoice_id, amount]) => ({ invoice_id, amount }));

  const inputOf = (field: string) =>
    field.replace(
      /^allocations\.(\d+)\..+/,
      (_, index: string) => `chosen.${allocations[Number(index)]?.invoice_id}`,
    );

  try {
    return await send({ allocations });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const errors = Object.entries(error.fieldErrors).map(
      ([field, text]) => [inputOf(field), text] as const,
    );
    throw new ApiError(error.message, error.status, Object.fromEntries(errors));
  }
}
