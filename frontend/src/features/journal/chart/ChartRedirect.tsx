import { Navigate } from 'react-router';
import { pathTo } from '../../../ui/paths';

/** Added accounts are listed with the built-in ones. */
export default function ChartRedirect() {
  return <Navigate to={pathTo('accounts')} replace />;
}
