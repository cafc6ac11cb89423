import { Link } from '@mui/material';
import { asDialled, asPhone } from '../../shared/format';

type Maybe<Value> = Value | null | undefined;

export function emailLink(email: Maybe<string>) {
  if (!email) return null;
  // An address may hold ? or &, which would otherwise add headers to the message.
  return <Link href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}>{email}</Link>;
}

export function phoneLink(code: Maybe<string>, number: Maybe<string>) {
  const phone = asPhone(code, number);
  const dialled = asDialled(code, number);
  return dialled ? <Link href={`tel:${dialled}`}>{phone}</Link> : phone;
}
