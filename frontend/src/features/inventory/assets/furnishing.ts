import { groupBy } from '../../../../../common/group-by';
import type { Asset } from '../../../api/generated/types';

/** A line of Furnish Rooms. */
export interface Item extends Pick<Asset, 'owner'> {
  name: string | null;
  category: Asset['category'] | null;
  quantity: number | null;
}

/** Every key is set, or a new line would show the values of the removed line that had its index. */
export const BLANK_ITEM: Item = { name: null, category: null, owner: 'operator', quantity: 1 };

/** A room's assets as lines. What is true of one piece only, such as its condition, is left behind. */
export function itemsOf(assets: Asset[]): Item[] {
  const alike = groupBy(assets, ({ name, category, owner }) => [name, category, owner].join('\n'));
  return [...alike.values()].flatMap((group) =>
    group
      .slice(0, 1)
      .map(({ name, category, owner }) => ({ name, category, owner, quantity: group.length })),
  );
}
