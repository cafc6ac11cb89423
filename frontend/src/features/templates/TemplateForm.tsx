import { Box, Tab, Tabs } from '@mui/material';
import { useState } from 'react';
import { PreviewWarnings } from '../../records/commands/PreviewWarnings';
import { inputFor } from '../../records/form/FieldInput';
import { CreateDialog, EditDialog } from '../../records/form/RecordDialog';
import type { FormProps } from '../../records/registry/definitions';
import { FormColumns } from '../../ui/form/FormSection';
import { tabBar } from '../../ui/styles';
import { BodyInput } from './editor/BodyInput';
import { TrialPreview } from './TrialPreview';

const Input = inputFor('CreateTemplate');

const stack = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2, py: 3 };

interface TemplateFormProps extends FormProps<'templates'> {
  /** What reading a Word file left out. */
  warnings?: string[];
}

export default function TemplateForm({ record, warnings = [], ...props }: TemplateFormProps) {
  const [tab, setTab] = useState('text');

  const header = (
    <Tabs
      value={tab}
      onChange={(_, next: string) => setTab(next)}
      aria-label="Template"
      sx={[tabBar, { px: 3, flexShrink: 0 }]}
    >
      <Tab value="text" label="Text" />
      <Tab value="preview" label="Preview" />
    </Tabs>
  );
  // The editor is only hidden, so that it keeps its cursor and what can be undone.
  const children = (
    <>
      <Box sx={[stack, tab !== 'text' && { display: 'none' }]}>
        <FormColumns>
          <Input source="name" autoFocus={!record && !props.defaults} />
          <Input source="document_type" />
        </FormColumns>
        <PreviewWarnings warnings={warnings} />
        <BodyInput />
      </Box>
      {tab === 'preview' && (
        <Box sx={stack}>
          <TrialPreview />
        </Box>
      )}
    </>
  );
  // A refusal shows beside the inputs, so saving returns to them.
  function toBody(values: object) {
    setTab('text');
    return values;
  }
  const dialog = {
    ...props,
    header,
    children,
    toBody,
    failureMessage: 'Failed to save the template.',
  };

  if (record) {
    const { name, document_type, body } = record;
    return <EditDialog {...dialog} record={record} initialValues={{ name, document_type, body }} />;
  }
  const blank = { name: '', document_type: 'Tenant TA', body: '' };
  return <CreateDialog {...dialog} initialValues={blank} />;
}
