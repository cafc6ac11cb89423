import { useEffect, useState } from 'react';
import { Brand } from './Brand';
import { OperatorFrame } from './OperatorFrame';
import { dropLinkToken, useLinkToken } from './shared/navigation';
import { useSession } from './shared/session';
import { SignedIn } from './SignedIn';
import { LinkPage, SignedOutPage } from './SignInPages';

export function Portal() {
  return (
    <OperatorFrame>
      <Entrance />
    </OperatorFrame>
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
