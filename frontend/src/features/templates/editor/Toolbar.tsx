import type { SvgIconComponent } from '@mui/icons-material';
import FormatAlignCenter from '@mui/icons-material/FormatAlignCenter';
import FormatAlignJustify from '@mui/icons-material/FormatAlignJustify';
import FormatAlignLeft from '@mui/icons-material/FormatAlignLeft';
import FormatAlignRight from '@mui/icons-material/FormatAlignRight';
import FormatBold from '@mui/icons-material/FormatBold';
import FormatIndentDecrease from '@mui/icons-material/FormatIndentDecrease';
import FormatIndentIncrease from '@mui/icons-material/FormatIndentIncrease';
import FormatItalic from '@mui/icons-material/FormatItalic';
import FormatListBulleted from '@mui/icons-material/FormatListBulleted';
import FormatListNumbered from '@mui/icons-material/FormatListNumbered';
import FormatUnderlined from '@mui/icons-material/FormatUnderlined';
import HorizontalRule from '@mui/icons-material/HorizontalRule';
import InsertPageBreak from '@mui/icons-material/InsertPageBreakOutlined';
import Redo from '@mui/icons-material/Redo';
import TableChart from '@mui/icons-material/TableChartOutlined';
import Undo from '@mui/icons-material/Undo';
import { Box, IconButton, MenuItem } from '@mui/material';
import { type ChainedCommands, type Editor, useEditorState } from '@tiptap/react';
import { ChoiceSelect } from '../../../ui/ChoiceSelect';
import { DropdownMenu, useDropdownMenu } from '../../../ui/DropdownMenu';
import { FieldPicker } from './FieldPicker';

type Command = (chain: ChainedCommands) => ChainedCommands;

/** `activeIn` is the mark, node or attributes in which the button shows as pressed. */
type Tool = [label: string, icon: SvgIconComponent, command: Command, activeIn?: string | object];

const aligning = (label: string, icon: SvgIconComponent, align: string | null): Tool => [
  label,
  icon,
  (chain) => chain.updateAttributes('paragraph', { align }).updateAttributes('heading', { align }),
  align ? { align } : undefined,
];

const TOOLS: Tool[][] = [
  [
    ['Bold', FormatBold, (chain) => chain.toggleBold(), 'bold'],
    ['Italic', FormatItalic, (chain) => chain.toggleItalic(), 'italic'],
    ['Underline', FormatUnderlined, (chain) => chain.toggleUnderline(), 'underline'],
  ],
  [
    ['Numbered Clauses', FormatListNumbered, (chain) => chain.toggleOrderedList(), 'orderedList'],
    ['Bullets', FormatListBulleted, (chain) => chain.toggleBulletList(), 'bulletList'],
    ['Move Out a Level', FormatIndentDecrease, (chain) => chain.liftListItem('listItem')],
    ['Move In a Level', FormatIndentIncrease, (chain) => chain.sinkListItem('listItem')],
  ],
  [
    aligning('Align Left', FormatAlignLeft, null),
    aligning('Centre', FormatAlignCenter, 'center'),
    aligning('Align Right', FormatAlignRight, 'right'),
    aligning('Justify', FormatAlignJustify, 'justify'),
  ],
  [
    ['Undo', Undo, (chain) => chain.undo()],
    ['Redo', Redo, (chain) => chain.redo()],
  ],
  [
    ['Rule', HorizontalRule, (chain) => chain.setHorizontalRule()],
    [
      'Page Break',
      InsertPageBreak,
      (chain) => chain.insertContent('<hr class="page-break"><p></p>'),
    ],
  ],
];

const TABLE_COMMANDS: Record<string, Command> = {
  'Insert Table': (chain) => chain.insertTable({ rows: 3, cols: 2 }),
  'Add Row Below': (chain) => chain.addRowAfter(),
  'Add Column After': (chain) => chain.addColumnAfter(),
  'Header Row On or Off': (chain) => chain.toggleHeaderRow(),
  'Borders On or Off': (chain) =>
    chain.command(({ editor, commands }) =>
      commands.updateAttributes('table', {
        class: editor.getAttributes('table').class ? null : 'borderless',
      }),
    ),
  'Merge or Split Cells': (chain) => chain.mergeOrSplit(),
  'Delete Row': (chain) => chain.deleteRow(),
  'Delete Column': (chain) => chain.deleteColumn(),
  'Delete Table': (chain) => chain.deleteTable(),
};

const LEVELS = [1, 2, 3, 4] as const;
const STYLES = ['Paragraph', 'Title', 'Heading', 'Subheading', 'Minor Heading'].map(
  (name, level) => ({
    id: String(level),
    name,
  }),
);

const row = { display: 'flex', flexWrap: 'wrap', alignItems: 'center' };
const bar = {
  ...row,
  position: 'sticky',
  top: 0,
  zIndex: 1,
  gap: 1,
  p: 1,
  borderBottom: '1px solid var(--line)',
  borderRadius: '8px 8px 0 0',
  bgcolor: 'var(--sunken)',
  '& [aria-pressed=true]': { bgcolor: 'var(--brandSoft)', color: 'primary.main' },
};

export function Toolbar({ editor }: { editor: Editor }) {
  const menu = useDropdownMenu();
  // The buttons follow the cursor.
  useEditorState({ editor, selector: ({ transactionNumber }) => transactionNumber });

  const run = (command: Command) => command(editor.chain().focus()).run();
  const isActive = (where: string | object) => editor.isActive(where);
  const level = LEVELS.find((one) => editor.isActive('heading', { level: one }));

  function setStyle(id: string) {
    const wanted = LEVELS.find((one) => one === Number(id));
    run((chain) => (wanted ? chain.setHeading({ level: wanted }) : chain.setParagraph()));
  }

  return (
    <Box role="group" aria-label="Formatting" sx={bar}>
      <ChoiceSelect label="Style" value={String(level ?? 0)} choices={STYLES} onChange={setStyle} />
      <FieldPicker onPick={(text) => run((chain) => chain.insertContent({ type: 'text', text }))} />
      <Box sx={{ ...row, width: 1, columnGap: { xs: 0, sm: 1.5 } }}>
        {TOOLS.map((group, index) => (
          <Box key={index} sx={row}>
            {group.map(([label, Icon, command, activeIn]) => (
              <IconButton
                key={label}
                size="small"
                title={label}
                aria-pressed={activeIn === undefined ? undefined : isActive(activeIn)}
                onClick={() => run(command)}
              >
                <Icon fontSize="small" />
              </IconButton>
            ))}
          </Box>
        ))}
        <IconButton size="small" title="Table" {...menu.opener}>
          <TableChart fontSize="small" />
        </IconButton>
      </Box>
      <DropdownMenu menu={menu}>
        {Object.entries(TABLE_COMMANDS).map(([label, command]) => (
          <MenuItem
            key={label}
            disabled={!command(editor.can().chain()).run()}
            onClick={() => {
              menu.close();
              run(command);
            }}
          >
            {label}
          </MenuItem>
        ))}
      </DropdownMenu>
    </Box>
  );
}
