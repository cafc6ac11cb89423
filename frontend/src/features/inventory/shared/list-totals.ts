import { useListContext } from 'react-admin';
import { counted } from '../../../../../common/terms';
import type { OrderTotals, RenovationTotals } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';

/** The sums of every page of the list, as it is filtered, and a note on what they cover. */
export function useListTotals<Totals extends OrderTotals | RenovationTotals>(noun: string) {
  const list = useListContext();
  const query = new URLSearchParams({ filter: JSON.stringify(list.filterValues) });
  const { data } = useJson<Totals>(`${list.resource}/totals?${query}`, { keepsPrevious: true });
  if (!data?.count) return undefined;

  const without = data.cancelled > 0 ? `, without ${data.cancelled} cancelled` : '';
  return { ...data, note: `Of ${counted(data.count, noun)}${without}` };
}
