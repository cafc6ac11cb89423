import { formatDay } from '../../../../common/calendar';
import type { PortalDocument } from '../../api/generated/types';
import { Page } from '../shared/Page';
import { Rows } from '../shared/Rows';
import { useData } from '../shared/use-data';
import { Download } from './Download';

export function DocumentsPage() {
  return (
    <Page title="Documents">
      <Rows
        from={useData<PortalDocument[]>('documents')}
        icon="documents"
        empty="No documents yet. Signed agreements, inspection reports and your deposit’s settlement will be here."
      >
        {({ path, title, date }) => (
          <Download className="row" file={path}>
            <span className="unseen">Download</span>
            <span className="row-main">
              <strong>{title}</strong>
              <small>{formatDay(date)}</small>
            </span>
          </Download>
        )}
      </Rows>
    </Page>
  );
}
