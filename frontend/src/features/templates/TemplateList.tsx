import UploadFile from '@mui/icons-material/UploadFileOutlined';
import { lazy } from 'react';
import { dayInSingapore, formatDay } from '../../../../common/calendar';
import type { Template } from '../../api/generated/types';
import { ActionButton } from '../../records/buttons/ActionButton';
import { viewFields } from '../../records/fields/view-fields';
import { CreateButton } from '../../records/form/form-buttons';
import { ListPage } from '../../records/list/ListPage';
import { mayAccess } from '../../records/registry/registry';
import type { TableLayout } from '../../ui/table/table';
import { StartersCard } from './StartersCard';
import { describeMadeFor } from './subjects';

const WordDialog = lazy(() => import('./WordDialog'));

const { column, numberColumn, filter } = viewFields('templates');

const TABLE: TableLayout<Template> = {
  columns: [
    numberColumn('template_number'),
    column('name'),
    column('document_type'),
    column('made_for', { render: describeMadeFor }),
    {
      label: 'Last Changed',
      render: (row) => formatDay(dayInSingapore(new Date(row.system_updated_at))),
    },
  ],
  summary: (row) => ({ title: row.name, details: [row.document_type, describeMadeFor(row)] }),
};

export default function TemplateList() {
  const actions = (
    <>
      <ActionButton
        action="create"
        resource="templates"
        variant="outlined"
        color="inherit"
        startIcon={<UploadFile />}
        dialog={<WordDialog />}
      >
        Start from a Word File
      </ActionButton>
      <CreateButton resource="templates" />
    </>
  );

  return (
    <>
      <ListPage
        resource="templates"
        table={TABLE}
        sort={{ field: 'name', order: 'ASC' }}
        filters={[filter('document_type', { label: 'Type' })]}
        actions={actions}
        emptyHint="A template is an agreement or a letter that fills itself in from a tenancy or a lease. Begin with a starter, or with your own Word file."
      />
      {mayAccess('templates', 'create') && <StartersCard />}
    </>
  );
}
