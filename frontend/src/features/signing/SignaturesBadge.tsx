import type { DocumentView } from '../../api/generated/types';
import { Badge } from '../../ui/Badge';

/** What the signing status alone does not say about a document's latest request. */
export function SignaturesBadge({ document }: { document: DocumentView }) {
  const { signatures, signing_status } = document;
  const hasNoStatus = signing_status === 'not_applicable';

  switch (signatures?.status) {
    case 'open':
      return (
        <Badge tone="outlined">
          {signatures.signed_count} of {signatures.signer_count} signed
        </Badge>
      );
    case 'expired':
      return <Badge tone="orange">Links expired</Badge>;
    case 'declined':
      return (hasNoStatus || signing_status === 'draft') && <Badge tone="red">Declined</Badge>;
    case 'completed':
      return hasNoStatus && <Badge tone="green">SIGNED</Badge>;
    default:
      return null;
  }
}
