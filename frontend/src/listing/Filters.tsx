import type { ChangeEvent } from 'react';
import { addDays, dayInSingapore, formatDay } from '../../../common/calendar';
import type { ListingPage } from '../api/generated/types';
import { Field } from '../portal/shared/Form';
import { formatRent, typeName } from './wording';

export type Search = Record<string, string>;

const RENTS = [800, 1000, 1250, 1500, 1750, 2000, 2500, 3000, 4000];
const DAYS_AHEAD = [0, 14, 30, 60];

interface FiltersProps {
  listing: ListingPage;
  search: Search;
  onChange: (search: Search) => void;
}

export function Filters({ listing, search, onChange }: FiltersProps) {
  const today = dayInSingapore();
  const select = (name: string) => ({
    as: 'select' as const,
    value: search[name] ?? '',
    onChange: ({ target }: ChangeEvent<{ value: string }>) =>
      onChange({ ...search, [name]: target.value, page: '' }),
  });

  return (
    <div className="card filters" role="search" aria-label="Rooms">
      <Field label="Area" {...select('district')}>
        <option value="">Anywhere</option>
        {listing.districts.map(({ code, name }) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
      </Field>
      <Field label="Type of room" {...select('room_type')}>
        <option value="">Any type</option>
        {listing.room_types.map((type) => (
          <option key={type} value={type}>
            {typeName(type)}
          </option>
        ))}
      </Field>
      <Field label="Rent up to" {...select('max_rent')}>
        <option value="">Any rent</option>
        {RENTS.map((rent) => (
          <option key={rent} value={rent}>
            {formatRent(rent)}
          </option>
        ))}
      </Field>
      <Field label="Free by" {...select('free_by')}>
        <option value="">Any time</option>
        {DAYS_AHEAD.map((days) => addDays(today, days)).map((day) => (
          <option key={day} value={day}>
            {day === today ? 'Today' : formatDay(day)}
          </option>
        ))}
      </Field>
    </div>
  );
}
