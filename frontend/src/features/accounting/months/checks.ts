import { CLOSING_CHECKS, type ClosingCheck } from '../../../../../common/closing';
import type { OpenItem } from '../../../api/generated/types';
import { formatList } from '../../../ui/format';

interface CheckWording {
  title: string;
  /** What it means that nothing is left. */
  done: string;
}

export const CHECKS: Record<ClosingCheck, CheckWording> = {
  rent_run: { title: 'Rent run', done: 'All rent is billed, to tenants and from landlords' },
  utilities_recharged: {
    title: 'Utilities recharged',
    done: 'No utilities bill is waiting to be recharged',
  },
  nothing_unmatched: { title: 'Nothing unmatched', done: 'No bank line is waiting' },
  bank_agreed: { title: 'Bank agreed', done: 'No bank account differs from its statement' },
};

export const describeItem = ({ check, count }: OpenItem) => CLOSING_CHECKS[check].describe(count);

export const describeItems = (items: OpenItem[]) => formatList(items.map(describeItem));

export const openItemsOf = <Item extends OpenItem>(checklist: Item[]) =>
  checklist.filter(({ count }) => count > 0);
