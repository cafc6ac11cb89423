import { Box } from '@mui/material';
import { EditorContent, useEditor } from '@tiptap/react';
import { DetailPage } from '../../records/detail/DetailPage';
import { RecordActions } from '../../records/detail/RecordActions';
import type { RecordProps } from '../../records/registry/definitions';
import { Badge } from '../../ui/Badge';
import { DetailCard } from '../../ui/cards/DetailCard';
import { editorOptions } from './editor/extensions';
import { documentStyles } from './editor/styles';
import { describeMadeFor } from './subjects';

/** The editor shows it, so that no stored HTML is ever put into the page as it is. */
function TemplateText({ body }: { body: string }) {
  const editor = useEditor({
    ...editorOptions({ role: 'document' }),
    content: body,
    editable: false,
  });
  return (
    <Box sx={[documentStyles, { maxWidth: 760, mx: 'auto' }]}>
      <EditorContent editor={editor} />
    </Box>
  );
}

export default function TemplateDetail(props: RecordProps<'templates'>) {
  const { record } = props;

  return (
    <DetailPage
      title={record.name}
      subtitle={`${record.template_number} · For ${describeMadeFor(record).toLowerCase()}`}
      badge={<Badge tone="brand">{record.document_type}</Badge>}
      actions={
        <RecordActions {...props} deletion="Documents that were made from it stay as they are." />
      }
    >
      <DetailCard title="Text">
        <TemplateText key={record.version} body={record.body} />
      </DetailCard>
    </DetailPage>
  );
}
