import '../public/public.css';
import './portal.css';
import { useEffect, useState } from 'react';
import type { PortalOperator } from '../api/generated/types';
import { Brand } from './Brand';
import { Loaded } from './shared/Loaded';
import { dropLinkToken, useLinkToken } from './shared/navigation';
import { OperatorContext } from './shared/operator';
import { useSession } from './shared/session';
import { useData } from './shared/use-data';
import { SignedIn } from './SignedIn';
import { LinkPage, SignedOutPage } from './SignInPages';

const setIcon = (href: string) => {
  const icon = document.querySelector('link[rel=icon]');
  icon?.removeAttribute('type');
  icon?.setAttribute('href', href);
};

export function Portal() {
  const operator = useData<PortalOperator>('operator');
  const logo = operator.data?.logo_url;

  useEffect(() => {
    if (logo) setIcon(logo);
  }, [logo]);

  return (
    <div className="portal">
      <OperatorContext value={operator.data}>
        {operator.data ? (
          <Entrance />
        ) : (
          <main>
            <Loaded from={operator} />
          </main>
        )}
      </OperatorContext>
    </div>
  );
}

function Entrance() {
  const session = useSession();
  const link = useLinkToken();
  // Holding the session, rather than a flag, ends the notice when another tab signs in or out.
  const [spentIn, setSpentIn] = useState<object>();
  const isOwnLink = link === session.link;
  const isNewLink = link !== '' && !isOwnLink;
  const isLinkSpent = spentIn === session;

  useEffect(() => {
    if (isOwnLink) dropLinkToken();
  }, [isOwnLink]);

  // The key discards everything that was read with an earlier token.
  if (session.token && !isNewLink && !isLinkSpent) return <SignedIn key={session.token} />;

  function onSpent() {
    setSpentIn(session);
    dropLinkToken();
  }

  return (
    <div className="entrance">
      <header>
        <Brand />
      </header>
      {isNewLink ? (
        <LinkPage key={link} link={link} onSpent={onSpent} />
      ) : (
        <SignedOutPage isLinkSpent={isLinkSpent} onCarryOn={() => setSpentIn(undefined)} />
      )}
    </div>
  );
}
