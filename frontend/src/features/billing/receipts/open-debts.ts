import { useQuery } from '@tanstack/react-query';
import { toCents, toDollars } from '../../../../../common/money';
import { termName } from '../../../../../common/terms';
import { getJson } from '../../../api/data-provider';
import type { AppliedAmount, Invoice, OpenDebt, Receipt } from '../../../api/generated/types';

const readOpenDebts = (tenancyId: string) =>
  getJson<OpenDebt[]>(`tenancies/${tenancyId}/open-debts`);

/** The open debts of a tenancy and its renewals, oldest first. A null id sends no request. */
export function useOpenDebts(tenancyId: string | null) {
  return useQuery({
    queryKey: ['open-debts', tenancyId],
    queryFn: () => readOpenDebts(tenancyId ?? ''),
    enabled: Boolean(tenancyId),
    // Amounts remembered from before the last receipt must not show, even for a moment.
    gcTime: 0,
  });
}

/** A debt that is paid in full, and so is not among the open ones. */
async function paidDebt({ resource, kind, id, reference, date }: AppliedAmount): Promise<OpenDebt> {
  const invoice = resource === 'invoices' ? await getJson<Invoice>(`invoices/${id}`) : undefined;
  const description = invoice?.lines.map((line) => line.description).join('; ') ?? termName(kind);
  return {
    resource,
    id,
    reference,
    description,
    due_date: invoice?.due_date ?? date,
    outstanding: 0,
  };
}

async function readDebtsWithout({ tenancy_id, allocations }: Receipt): Promise<OpenDebt[]> {
  const open = await readOpenDebts(tenancy_id);
  const closed = allocations.filter(({ id }) => !open.some((debt) => debt.id === id));
  const paidTo = (debt: OpenDebt) => allocations.find(({ id }) => id === debt.id)?.amount ?? 0;

  return [...open, ...(await Promise.all(closed.map(paidDebt)))]
    .map((debt) => ({
      ...debt,
      outstanding: toDollars(toCents(debt.outstanding) + toCents(paidTo(debt))),
    }))
    .sort((one, other) => (one.due_date + one.id < other.due_date + other.id ? -1 : 1));
}

/** What would be owed if this receipt had paid nothing. */
export function useDebtsWithout(receipt: Receipt) {
  return useQuery({
    queryKey: ['debts-without', receipt.id, receipt.version],
    queryFn: () => readDebtsWithout(receipt),
    gcTime: 0,
  });
}
