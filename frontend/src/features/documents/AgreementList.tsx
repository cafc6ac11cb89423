import { Box, Typography } from '@mui/material';
import { AGREEMENT_STATUSES, AGREEMENT_TYPES } from '../../../../common/documents';
import type { DocumentView } from '../../api/generated/types';
import { viewFields } from '../../records/fields/view-fields';
import { ListPage } from '../../records/list/ListPage';
import { toChoices } from '../../ui/choices';
import type { TableLayout } from '../../ui/table/table';
import { DocumentActions } from './DocumentActions';
import { DocumentName } from './DocumentName';
import { DocumentStatus } from './DocumentStatus';
import { LinkedRecords, nameOfLink } from './LinkedRecords';
import { PreviewFromUrl } from './PreviewFromUrl';

const { column, filter } = viewFields('documents');

const AGREEMENT_TABLE: TableLayout<DocumentView> = {
  columns: [
    column('document_id', { label: 'ID', nowrap: true }),
    column('document_title', {
      label: 'Document Uploaded',
      render: (document) => (
        <>
          <DocumentName document={document} />
          {document.file_name !== document.document_title && (
            <Typography variant="body2" color="textSecondary" sx={{ overflowWrap: 'anywhere' }}>
              {document.file_name}
            </Typography>
          )}
        </>
      ),
    }),
    column('document_type'),
    column('signing_status', {
      label: 'Status',
      render: (document) => <DocumentStatus document={document} />,
    }),
    { label: 'Linked To', render: (document) => <LinkedRecords links={document.links} /> },
    {
      label: 'Actions',
      align: 'right',
      render: (document) => <DocumentActions document={document} />,
    },
  ],
  summary: (document) => ({
    title: document.document_title,
    details: [
      document.document_id,
      document.document_type,
      ...document.links.map(nameOfLink),
      document.rejection_reason,
    ],
    aside: (
      <Box sx={{ display: 'grid', justifyItems: 'end', gap: 1.25 }}>
        <DocumentStatus document={document} />
        <DocumentActions document={document} />
      </Box>
    ),
  }),
};

const FILE_KINDS = [
  { id: 'text', name: 'PDF and Word' },
  { id: 'image', name: 'Images' },
];

const FILTERS = [
  filter('document_type', { label: 'Type', choices: toChoices(AGREEMENT_TYPES) }),
  filter('signing_status', { label: 'Status', choices: toChoices(AGREEMENT_STATUSES) }),
  { source: 'file_kind', label: 'File', all: 'All Files', choices: FILE_KINDS },
];

export default function AgreementList() {
  return (
    <>
      <ListPage
        resource="documents"
        table={AGREEMENT_TABLE}
        sort={{ field: 'document_id', order: 'ASC' }}
        filters={FILTERS}
        only={{ is_agreement: true }}
        noMatchTitle="No agreements found."
        emptyHint="Letters of intent, tenancy agreements and ID documents are kept here, each linked to its record."
      />
      <PreviewFromUrl />
    </>
  );
}
