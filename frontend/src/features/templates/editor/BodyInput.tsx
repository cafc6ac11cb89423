import { Box, FormHelperText } from '@mui/material';
import { type Editor, EditorContent, useEditor } from '@tiptap/react';
import { useEffect, useRef } from 'react';
import { useController } from 'react-hook-form';
import { editorOptions } from './extensions';
import { documentStyles } from './styles';
import { Toolbar } from './Toolbar';

const frame = {
  border: '1px solid var(--control)',
  borderRadius: 1,
  '&:has(.ProseMirror-focused)': { borderColor: 'primary.main' },
};

const page = { '& > div > .tiptap': { minHeight: 280, px: { xs: 1.5, sm: 4 }, py: 2 } };

/** The PDF sizes its own columns, so the editor's widths are left out. */
const htmlOf = (editor: Editor) =>
  editor.isEmpty ? '' : editor.getHTML().replace(/(<(?:table|col)\b[^>]*?) style="[^"]*"/g, '$1');

/** The form's `body`, in a rich-text editor. */
export function BodyInput() {
  const { field } = useController<{ body: string }>({ name: 'body' });
  const shown = useRef(field.value);
  const editor = useEditor({
    ...editorOptions({ role: 'textbox', 'aria-multiline': 'true' }),
    content: field.value,
    onUpdate: ({ editor }) => field.onChange((shown.current = htmlOf(editor))),
  });

  // The form can change the text too, as when it restores a draft.
  useEffect(() => {
    if (field.value === shown.current) return;
    editor.commands.setContent((shown.current = field.value), { emitUpdate: false });
  }, [editor, field.value]);

  return (
    <div>
      <Box sx={frame}>
        <Toolbar editor={editor} />
        <Box sx={[documentStyles, page]}>
          <EditorContent editor={editor} />
        </Box>
      </Box>
      <FormHelperText>
        To leave out a part that has no value, write it between {'{% if tenant.email %}'} and{' '}
        {'{% endif %}'}. In a list, Tab makes a subclause.
      </FormHelperText>
    </div>
  );
}
