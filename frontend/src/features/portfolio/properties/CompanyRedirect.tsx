import { Navigate } from 'react-router';
import { pathToFiltered } from '../../../ui/paths';

/** The company stands in for a property in the books but has no page, so its links lead to its bills. */
export default function CompanyRedirect() {
  return <Navigate to={pathToFiltered('bills', { overhead: 'true' })} replace />;
}
