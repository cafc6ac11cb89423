import { Box, Typography } from '@mui/material';
import type { SearchGroup, SearchResult } from '../../api/generated/types';
import { LinkedName } from '../../records/links/LinkedName';
import { isResource, labelAndIconOf, resourceOf } from '../../records/registry/registry';
import { formatNumber } from '../../ui/format';

export const optionIdOf = ({ id }: SearchResult) => `search-result-${id}`;

/** A resource's `nameOf` already says where its record is, so the server's label takes that place. */
function contextOf({ resource, label, context }: SearchResult) {
  return isResource(resource) && resourceOf(resource).nameOf ? label : context;
}

const heading = { display: 'flex', justifyContent: 'space-between', px: 1.5, pt: 1.25, pb: 0.5 };

const option = {
  display: 'flex',
  alignItems: 'center',
  gap: 1.5,
  px: 1.5,
  py: 1,
  borderRadius: 1,
  cursor: 'pointer',
  scrollMarginBlock: 40,
  '&[aria-selected=true]': { bgcolor: 'var(--brandSoft)', '& svg': { color: 'primary.main' } },
};

interface ResultGroupProps {
  group: SearchGroup;
  active?: SearchResult;
  onHighlight: (result: SearchResult) => void;
  onChoose: (result: SearchResult) => void;
}

export function ResultGroup({ group, active, onHighlight, onChoose }: ResultGroupProps) {
  const { results, total } = group;
  const { label: usualHeading, icon: Icon } = labelAndIconOf(group.resource);
  const label = group.heading ?? usualHeading;

  return (
    <div role="group" aria-label={label}>
      <Typography aria-hidden component="div" variant="caption" color="textSecondary" sx={heading}>
        <strong>{label}</strong>
        {total > results.length && `${results.length} of ${formatNumber(total)}`}
      </Typography>
      {results.map((result) => (
        <Box
          key={result.id}
          id={optionIdOf(result)}
          role="option"
          aria-selected={result === active}
          onMouseMove={() => onHighlight(result)}
          onClick={() => onChoose(result)}
          sx={option}
        >
          <Icon fontSize="small" color="action" />
          <Box sx={{ flex: 1, minWidth: 0, display: 'flex', flexWrap: 'wrap', columnGap: 0.5 }}>
            <Typography noWrap sx={{ fontWeight: 550 }}>
              <LinkedName link={result} />
            </Typography>
            {contextOf(result) && (
              <Typography noWrap color="textSecondary">{` · ${contextOf(result)}`}</Typography>
            )}
          </Box>
          <Typography variant="body2" color="textSecondary" sx={{ flexShrink: 0 }}>
            {result.display_id}
          </Typography>
        </Box>
      ))}
    </div>
  );
}
