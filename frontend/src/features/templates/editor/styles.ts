const numbered = (content: string) => ({ '&::marker': { content } });
const bracketed = (style: string) => numbered(`"(" counter(list-item, ${style}) ")  "`);

/** By a list's `type`. */
const MARKERS = {
  '1.': numbered('counter(list-item) ".  "'),
  '1.1': numbered('counters(list-item, ".") "  "'),
  '(1)': bracketed('decimal'),
  a: bracketed('lower-alpha'),
  A: bracketed('upper-alpha'),
  i: bracketed('lower-roman'),
  I: bracketed('upper-roman'),
};

/** Close to what the PDF has, so that the text can be judged while it is written. */
export const documentStyles = {
  '& .tiptap': {
    position: 'relative',
    whiteSpace: 'pre-wrap',
    overflowWrap: 'anywhere',
    lineHeight: 1.6,
    outline: 0,
  },
  '& p': { my: 1 },
  '& :is(h1, h2, h3, h4)': { mt: 2, mb: 1, fontSize: '1em', fontWeight: 650 },
  '& .tiptap h1': { fontSize: '1.6em' },
  '& .tiptap h2': { fontSize: '1.15em' },
  '& h4': { fontStyle: 'italic' },
  '& [align=center]': { textAlign: 'center' },
  '& [align=right]': { textAlign: 'right' },
  '& [align=justify]': { textAlign: { sm: 'justify', xs: 'left' } },
  '& :is(ol, ul)': { my: 1, pl: { xs: 3.5, sm: 4.5 } },
  '& li:has(> :is(h1, h2, h3):first-of-type)::marker': { fontWeight: 650 },
  '& ol ol > li': MARKERS['1.1'],
  '& ol ol ol > li': MARKERS.a,
  '& ol ol ol ol > li': MARKERS.i,
  '& ol ol ol ol ol > li': MARKERS.A,
  ...Object.fromEntries(
    Object.entries(MARKERS).map(([type, marker]) => [
      `& .tiptap ol[data-type="${type}"] > li`,
      marker,
    ]),
  ),
  '& table': { width: 1, my: 1.5, borderCollapse: 'collapse' },
  '& :is(td, th)': {
    minWidth: 84,
    px: 1,
    border: '1px solid var(--control)',
    textAlign: 'left',
    verticalAlign: 'top',
  },
  '& .borderless :is(td, th)': { border: '1px dashed var(--line)' },
  '& :is(td, th) p': { my: 0.5 },
  '& th': { bgcolor: 'var(--sunken)', fontWeight: 650 },
  '& .tableWrapper': { overflowX: 'auto' },
  '& .tiptap .selectedCell': { bgcolor: 'var(--brandSoft)' },
  '& hr': { my: 2, border: 0, borderTop: '1px solid var(--control)' },
  '& hr.page-break': { borderTop: '2px dashed var(--control)' },
  '& hr.ProseMirror-selectednode': { borderColor: 'var(--brand)' },
  '& .ProseMirror-focused .ProseMirror-gapcursor': {
    position: 'absolute',
    width: 20,
    borderTop: '1px solid',
  },
  '& :is(.merge-field, .merge-tag)': { borderRadius: 0.5, boxDecorationBreak: 'clone' },
  '& .merge-field': { bgcolor: 'var(--brandSoft)', color: 'var(--brand)' },
  '& .merge-tag': { bgcolor: 'var(--greySoft)', color: 'var(--grey)', fontSize: '0.9em' },
};
