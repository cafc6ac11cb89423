import { ListItem } from '@tiptap/extension-list';
import { TableKit } from '@tiptap/extension-table';
import { Plugin } from '@tiptap/pm/state';
import { Decoration, DecorationSet } from '@tiptap/pm/view';
import { Extension } from '@tiptap/react';
import StarterKit from '@tiptap/starter-kit';

/** As plain attributes, since the pages' security policy allows no inline style. */
const Attributes = Extension.create({
  name: 'attributes',
  addGlobalAttributes: () => [
    { types: ['paragraph', 'heading'], attributes: { align: { default: null } } },
    { types: ['horizontalRule', 'table'], attributes: { class: { default: null } } },
    {
      types: ['orderedList'],
      // A selector cannot tell `type="a"` from `type="A"`.
      attributes: {
        marker: { renderHTML: ({ type }) => ({ 'data-type': type as string | null }) },
      },
    },
  ],
});

const LIQUID = /\{\{[^{}]*\}\}|\{%[^{}]*%\}/g;

const fieldHighlights = new Plugin({
  props: {
    handleDOMEvents: {
      // Chrome would copy the colours of a highlight that is typed over into an inline style.
      beforeinput(view, event) {
        if (event.inputType !== 'insertText' || !event.data || view.state.selection.empty) return;
        event.preventDefault();
        view.dispatch(view.state.tr.insertText(event.data).scrollIntoView());
      },
    },
    decorations({ doc }) {
      const found: Decoration[] = [];
      doc.descendants(({ text = '' }, start) => {
        for (const { 0: field, index } of text.matchAll(LIQUID)) {
          const kind = field.startsWith('{{') ? 'merge-field' : 'merge-tag';
          found.push(
            Decoration.inline(start + index, start + index + field.length, { class: kind }),
          );
        }
      });
      return DecorationSet.create(doc, found);
    },
  },
});

/** Only what a PDF can have. */
const extensions = [
  StarterKit.configure({
    heading: { levels: [1, 2, 3, 4] },
    code: false,
    codeBlock: false,
    link: false,
    listItem: false,
    trailingNode: false,
  }),
  // A numbered clause may begin with its heading.
  ListItem.extend({ content: 'block+' }),
  TableKit,
  Attributes,
  Extension.create({ name: 'fieldHighlights', addProseMirrorPlugins: () => [fieldHighlights] }),
];

export const editorOptions = (attributes: Record<string, string>) => ({
  extensions,
  injectCSS: false,
  editorProps: { attributes: { 'aria-label': 'Text', ...attributes } },
});
