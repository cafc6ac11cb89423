import { useListContext } from 'react-admin';
import type { PropertyName } from '../../../api/generated/types';
import type { Values } from '../../../api/own-changes';
import { useJson } from '../../../api/reads';
import { FilterSelect } from '../../../records/list/ListToolbar';

/** Filters a list by `property_id`. Another property ends any filter by room. */
export function PropertyFilter() {
  const list = useListContext();
  const { data = [] } = useJson<PropertyName[]>('properties/names');

  return (
    <FilterSelect
      source="property_id"
      label="Property"
      all="All Properties"
      choices={data}
      unlisted="As linked"
      onChange={(property_id) =>
        list.setFilters({ ...(list.filterValues as Values), property_id, room_id: '' })
      }
    />
  );
}
