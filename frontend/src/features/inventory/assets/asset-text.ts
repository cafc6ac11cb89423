import { groupBy } from '../../../../../common/group-by';
import type { Asset } from '../../../api/generated/types';

/** Where an asset is within its property. */
export const areaOf = ({ room }: Pick<Asset, 'room'>) => room?.room_number ?? 'Common area';

/** `Marina Court · CMR01` */
export const placeOfAsset = (asset: Pick<Asset, 'property' | 'room'>) =>
  asset.property ? `${asset.property.property_name} · ${areaOf(asset)}` : 'Store';

/** `Bed · 2 × Chair` */
export function tally(assets: Pick<Asset, 'name'>[]): string {
  return [...groupBy(assets, ({ name }) => name)]
    .map(([name, { length }]) => (length > 1 ? `${length} × ${name}` : name))
    .join(' · ');
}
