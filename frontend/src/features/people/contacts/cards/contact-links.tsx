import { Link } from '@mui/material';
import { formatPhone, type Maybe, toE164 } from '../../../../ui/format';

export function emailLink(email: Maybe<string>) {
  if (!email) return null;
  // An address may hold ? or &, which would otherwise add headers to the message.
  return <Link href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}>{email}</Link>;
}

export function phoneLink(code: Maybe<string>, number: Maybe<string>) {
  const phone = formatPhone(code, number);
  const e164 = toE164(code, number);
  return e164 ? <Link href={`tel:${e164}`}>{phone}</Link> : phone;
}
