import { OperatorFrame } from '../portal/OperatorFrame';
import './signing.css';
import { useCallback } from 'react';
import { dayInSingapore, formatDay } from '../../../common/calendar';
import { SIGNED_COPY_DAYS } from '../../../common/signing';
import { counted } from '../../../common/terms';
import type { SigningState } from '../api/generated/types';
import { hasStatus } from '../api/request';
import { Download } from '../portal/account/Download';
import { Brand } from '../portal/Brand';
import { Loaded } from '../portal/shared/Loaded';
import { useLinkToken } from '../portal/shared/navigation';
import { useOperator } from '../portal/shared/operator';
import { Page } from '../portal/shared/Page';
import { useRead } from '../portal/shared/use-data';
import { formatInstant } from '../ui/format';
import { AnswerForms } from './AnswerForms';
import { getFile, post } from './api';
import { DocumentPages } from './DocumentPages';

export function Signing() {
  const token = useLinkToken();

  return (
    <OperatorFrame>
      <header className="top-bar signing-bar">
        <Brand />
      </header>
      <Visit key={token} token={token} />
    </OperatorFrame>
  );
}

function Visit({ token }: { token: string }) {
  const read = useCallback(() => post<SigningState>('view', { token }), [token]);
  const loading = useRead(read);
  const { data: view, error } = loading;
  const office = useOperator()?.name ?? 'the office';

  if (hasStatus(error, 400, 401)) {
    return (
      <Page key="dead" title="Link expired" heading="This link has expired or is no longer valid">
        <p className="muted">Please ask {office} if you still need to sign, or want a copy.</p>
      </Page>
    );
  }
  if (!view) {
    return (
      <main>
        <Loaded from={loading} />
      </main>
    );
  }
  if (view.status === 'declined') {
    return (
      <Page key="declined" title="You have declined to sign">
        <p className="muted">If you change your mind, ask {office} for a new link.</p>
      </Page>
    );
  }

  const download = (label: string, className = 'button button-quiet') => (
    <Download file={() => getFile(token)} className={className}>
      {label}
    </Download>
  );
  if (view.status === 'signed') {
    return (
      <Page key="signed" title="You have signed">
        <p className="note tone-green">
          {view.title} signed on {formatInstant(view.answered_at ?? '')}. Thank you, {view.name}.
        </p>
        <p className="muted">
          {view.is_complete
            ? `Everybody has signed. Keep your copy: this link gives it for ${SIGNED_COPY_DAYS} days after the last signature.`
            : 'Once everybody has signed, open this link again for your signed copy.'}
        </p>
        {view.is_complete ? download('Download Signed Copy', 'button') : download('Download PDF')}
      </Page>
    );
  }

  return (
    <Page key="pending" title={view.title}>
      <p className="muted">
        For <strong>{view.name}</strong> to sign by{' '}
        {formatDay(dayInSingapore(new Date(view.expires_at)))}. Read its{' '}
        {counted(view.page_count, 'page')}, then sign at the end.
      </p>
      <DocumentPages token={token} count={view.page_count}>
        {download('Download PDF')}
        <AnswerForms
          token={token}
          signerName={view.name}
          onAnswer={loading.show}
          onFailure={loading.reload}
        />
      </DocumentPages>
    </Page>
  );
}
