import { Link, Typography } from '@mui/material';
import type { MouseEvent } from 'react';
import type { DocumentView } from '../../api/generated/types';
import { pathTo } from '../../ui/paths';
import { download } from './download';

/** The title as a link that downloads the file, or with the reason why there is none. */
export function DocumentName({ document }: { document: DocumentView }) {
  const { document_id, document_title, rejection_reason } = document;

  function save(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    void download(document);
  }

  return (
    <Typography
      component="div"
      sx={{ fontSize: 'inherit', fontWeight: 550, overflowWrap: 'anywhere' }}
    >
      {rejection_reason ? (
        <>
          {document_title}
          <Typography variant="body2" color="error">
            {rejection_reason}
          </Typography>
        </>
      ) : (
        <Link href={pathTo('documents', document_id)} onClick={save}>
          {document_title}
        </Link>
      )}
    </Typography>
  );
}
