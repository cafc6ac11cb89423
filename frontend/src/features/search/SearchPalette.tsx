import Close from '@mui/icons-material/Close';
import Search from '@mui/icons-material/Search';
import { Box, Dialog, IconButton, InputBase, Typography } from '@mui/material';
import { type KeyboardEvent, useId, useState } from 'react';
import { useNavigate } from 'react-router';
import { MAX_SEARCH_LENGTH } from '../../../../common/search';
import type { SearchResult } from '../../api/generated/types';
import { messageOf } from '../../api/request';
import { pathToRecord } from '../../records/registry/registry';
import { optionIdOf, ResultGroup } from './ResultGroup';
import { useSearch } from './search-query';

const ARROW_KEY_STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

const paper = {
  alignSelf: 'flex-start',
  width: '100%',
  maxHeight: { xs: 'calc(100% - 16px)', sm: '76vh' },
  m: 1,
  mt: { sm: '12vh' },
};

const field = { display: 'flex', alignItems: 'center', gap: 1.5, py: 1, pr: 1, pl: 2.5 };
const footer = { px: 2.5, py: 1.25, borderTop: 1, borderColor: 'divider' };

export function SearchPalette({ onClose }: { onClose: () => void }) {
  const navigate = useNavigate();
  const listId = useId();
  const [typed, setTyped] = useState('');
  const [highlightedId, setHighlightedId] = useState<string>();
  const text = typed.trim();
  const { groups, error, isCurrent, bestMatch } = useSearch(text);

  const results = groups.flatMap((group) => group.results);
  const highlighted = results.find(({ id }) => id === highlightedId);
  const active = highlighted ?? results[0];

  function open(result?: SearchResult) {
    if (!result) return;
    onClose();
    void navigate(pathToRecord(result));
  }

  function move(step: number) {
    const next = active && results.at((results.indexOf(active) + step) % results.length);
    if (!next) return;
    setHighlightedId(next.id);
    document.getElementById(optionIdOf(next))?.scrollIntoView({ block: 'nearest' });
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = ARROW_KEY_STEPS[event.key];
    // While a Chinese or Japanese word is being composed, these keys choose its characters.
    if (event.nativeEvent.isComposing || (!step && event.key !== 'Enter')) return;

    event.preventDefault();
    if (step) move(step);
    else if (isCurrent || highlighted) open(active);
    else void bestMatch().then(open);
  }

  function status() {
    if (text === '') return 'Find a property, room, contact or document by name or ID.';
    if (error) return `Search failed. ${messageOf(error)}`;
    if (active) return '↑ ↓ to choose · Enter to open · Esc to close';
    return isCurrent ? `Nothing matches “${text}”.` : 'Searching...';
  }

  return (
    <Dialog open onClose={onClose} slotProps={{ paper: { 'aria-label': 'Search', sx: paper } }}>
      <Box sx={field}>
        <Search color="action" />
        <InputBase
          autoFocus
          fullWidth
          placeholder="Search everything..."
          value={typed}
          onChange={(event) => {
            setTyped(event.target.value);
            setHighlightedId(undefined);
          }}
          onKeyDown={onKeyDown}
          sx={{ fontSize: '1rem' }}
          inputProps={{
            role: 'combobox',
            autoComplete: 'off',
            spellCheck: false,
            maxLength: MAX_SEARCH_LENGTH,
            'aria-label': 'Search everything',
            'aria-autocomplete': 'list',
            'aria-expanded': active !== undefined,
            'aria-controls': active && listId,
            'aria-activedescendant': active && optionIdOf(active),
          }}
        />
        <IconButton aria-label="Close" onClick={onClose}>
          <Close fontSize="small" />
        </IconButton>
      </Box>
      {active && (
        <Box
          id={listId}
          role="listbox"
          aria-label="Results"
          sx={{ overflowY: 'auto', px: 1, pb: 1, borderTop: 1, borderColor: 'divider' }}
        >
          {groups.map((group) => (
            <ResultGroup
              key={group.resource}
              group={group}
              active={active}
              onHighlight={({ id }) => setHighlightedId(id)}
              onChoose={open}
            />
          ))}
        </Box>
      )}
      <Typography role="status" variant="body2" color="textSecondary" sx={footer}>
        {status()}
      </Typography>
    </Dialog>
  );
}
