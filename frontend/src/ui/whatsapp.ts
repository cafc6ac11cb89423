import { toE164 } from './format';

/** Formats a number for wa.me: digits only, country code first. Null if it is invalid. */
export function whatsAppNumber(code: string | null, phone: string | null): string | null {
  return toE164(code, phone)?.slice(1) ?? null;
}

/** Without a number, WhatsApp asks whom to send it to. */
export function whatsAppLink(number: string | null, text: string): string {
  return `https://wa.me/${number ?? ''}?text=${encodeURIComponent(text)}`;
}
