import { DetailCard } from '../../../ui/cards/DetailCard';
import type { RecordProps } from '../../../records/registry/definitions';
import { LinkButton, PageLink } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { PhotosCard } from '../../documents/photos/PhotosCard';

/** The inspection that a work order came from. The role `field` is given only the item's photos. */
export default function FindingCard({ record }: RecordProps<'maintenance'>) {
  const { inspection, inspection_item_id: itemId } = record;
  const path = inspection && pathTo('inspections', inspection.id);

  if (itemId) {
    return (
      <PhotosCard
        title="Photos from the Inspection"
        entity={{ type: 'inspection-item', id: itemId }}
        canAdd={false}
        hidesIfEmpty={!path}
        action={
          path && (
            <LinkButton to={path} size="small">
              View {inspection.display_id}
            </LinkButton>
          )
        }
      />
    );
  }
  return (
    path && (
      <DetailCard title="Turnover">
        It follows the move-out inspection{' '}
        <PageLink to={path} underline="always">
          {inspection.display_id}
        </PageLink>
        . Vacancies shows the room as being prepared until it is done or cancelled.
      </DetailCard>
    )
  );
}
