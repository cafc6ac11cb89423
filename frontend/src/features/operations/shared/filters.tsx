import { useListContext } from 'react-admin';
import { termName } from '../../../../../common/terms';
import type { Values } from '../../../api/own-changes';
import { ChoiceSelect } from '../../../ui/ChoiceSelect';
import type { ListFilter } from '../../../ui/table/table';
import { type Needs, useAssignees } from './colleagues';

/* Filters for a list's `moreFilters`. Those by an id also go in its `ownFilters`. */

interface Preset {
  name: string;
  filter: Record<string, string>;
}

interface PresetFilterProps {
  label: string;
  all: string;
  /** The keys of the list's filter that this select sets. */
  sources: string[];
  presets: Preset[];
}

/** A select whose choices set different keys of the list's filter. */
function PresetFilter({ label, all, sources, presets }: PresetFilterProps) {
  const list = useListContext();
  const entries = Object.entries(list.filterValues as Values);
  // A link may give a flag as true or as 'true'.
  const idOf = (filter: Values) => sources.map((source) => [filter[source]].join()).join('|');
  const value = idOf(Object.fromEntries(entries));
  const options = [{ name: all, filter: {} }, ...presets];
  const choices = options.map(({ name, filter }) => ({ id: idOf(filter), name }));

  function choose(id: string) {
    const others = Object.fromEntries(entries.filter(([source]) => !sources.includes(source)));
    list.setFilters({ ...others, ...options.find(({ filter }) => idOf(filter) === id)?.filter });
  }

  const isListed = choices.some(({ id }) => id === value);
  return (
    <ChoiceSelect
      inToolbar
      label={label}
      value={value}
      choices={isListed ? choices : [...choices, { id: value, name: `${label}: as linked` }]}
      onChange={choose}
    />
  );
}

export function AssigneeFilter({ needs = 'work' }: { needs?: Needs }) {
  const people = useAssignees(needs, 'Mine').map(({ id, name }) => ({
    name,
    filter: { assignee_id: id },
  }));
  const unassigned = { name: 'Unassigned', filter: { is_assigned: 'false' } };
  return (
    <PresetFilter
      label="Assignee"
      all="Everybody"
      sources={['assignee_id', 'is_assigned']}
      presets={[...people.slice(0, 1), unassigned, ...people.slice(1)]}
    />
  );
}

/** Each of `statuses`, after the choices of all that is unfinished and all that is overdue. */
export function StatusFilter({
  statuses,
  hasCosts,
}: {
  statuses: readonly string[];
  hasCosts?: boolean;
}) {
  return (
    <PresetFilter
      label="Status"
      all="All Statuses"
      sources={['status', 'is_open', 'is_overdue', 'needs_costing']}
      presets={[
        { name: 'Unfinished', filter: { is_open: 'true' } },
        { name: 'Overdue', filter: { is_overdue: 'true' } },
        ...statuses.map((status) => ({ name: termName(status), filter: { status } })),
        ...(hasCosts ? [{ name: 'Done, Not Costed', filter: { needs_costing: 'true' } }] : []),
      ]}
    />
  );
}

/** One of a list's usual `filters`, for use inside `MoreFilters`. */
export function ChoiceFilter({ source, label, all, choices }: ListFilter) {
  const presets = choices.map(({ id, name }) => ({ name, filter: { [source]: id } }));
  return <PresetFilter label={label} all={all} sources={[source]} presets={presets} />;
}
