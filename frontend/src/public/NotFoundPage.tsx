import { useEffect } from 'react';
import { Link, useLocation } from 'react-router';
import { pathTo } from '../ui/paths';
import './public.css';

/** `embedded` is for an unknown URL inside the signed-in shell. */
export function NotFoundPage({ embedded = false }: { embedded?: boolean }) {
  const { pathname } = useLocation();
  const Page = embedded ? 'div' : 'main';

  useEffect(() => console.error('No page at', pathname), [pathname]);

  return (
    <Page className={embedded ? 'centred-page embedded' : 'centred-page'}>
      <title>Page not found · Roomledger</title>
      <div className="status-code">404</div>
      <div>
        <h1>Oops! Page not found</h1>
        <p>The address may be mistyped, or the page may have moved.</p>
      </div>
      <Link className="button" to={embedded ? pathTo('home') : '/'}>
        Return to Home
      </Link>
    </Page>
  );
}
