import { Button, type ButtonProps, Link, type LinkProps } from '@mui/material';
import { Link as RouterLink } from 'react-router';

/** A text link to another page of the application. */
export function PageLink(props: Omit<LinkProps, 'component'> & { to: string }) {
  return <Link component={RouterLink} {...props} />;
}

/** A link to another page of the application that looks like a button. */
export function LinkButton(props: Omit<ButtonProps<'a'>, 'component'> & { to: string }) {
  return <Button component={RouterLink} {...props} />;
}
