import type { DocumentView } from '../../api/generated/types';
import { hasPermission } from '../../records/registry/registry';

export const mayRequest = (document: DocumentView) =>
  hasPermission('write') &&
  document.file_type === 'pdf' &&
  document.processing_status === 'ready' &&
  !['signed', 'expired', 'cancelled'].includes(document.signing_status) &&
  !['open', 'completed'].includes(document.signatures?.status ?? '');
