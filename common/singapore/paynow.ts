import { toDollars, type Cents } from '../money.js';
import type { Day } from '../calendar.js';

export interface PayNowRequest {
  /** A UEN, or a mobile number with its +65. */
  proxy: string;
  payee: string;
  amount: Cents;
  reference: string;
  expiresOn?: Day;
}

const MAX_FIELD_LENGTH = 25;

const field = (tag: string, value: string) => tag + String(value.length).padStart(2, '0') + value;

/** The format knows only ASCII. Banks show the name that the proxy is registered to anyway. */
function plainName(name: string): string {
  const ascii = name.normalize('NFKD').replace(/[^ -~]/g, '');
  return ascii.trim().slice(0, MAX_FIELD_LENGTH).trim().toUpperCase() || 'NA';
}

/** CRC-16/CCITT-FALSE. */
function checksum(text: string): string {
  let crc = 0xffff;
  for (const character of text) {
    crc ^= character.charCodeAt(0) << 8;
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return crc.toString(16).toUpperCase().padStart(4, '0');
}

/** The text of a PayNow QR code for a fixed amount, in the EMVCo layout. */
export function payNowPayload({ proxy, payee, amount, reference, expiresOn }: PayNowRequest) {
  const account = [
    field('00', 'SG.PAYNOW'),
    field('01', proxy.startsWith('+') ? '0' : '2'), // A mobile number, or a UEN
    field('02', proxy),
    field('03', '0'), // The payer cannot change the amount
    expiresOn ? field('04', expiresOn.replaceAll('-', '')) : '',
  ];
  const payload = [
    field('00', '01'), // The version of the format
    field('01', '12'), // A code for one payment
    field('26', account.join('')),
    field('52', '0000'), // No merchant category
    field('53', '702'), // Singapore dollars
    field('54', toDollars(amount).toFixed(2)),
    field('58', 'SG'),
    field('59', plainName(payee)),
    field('60', 'Singapore'),
    field('62', field('01', reference.slice(0, MAX_FIELD_LENGTH))),
    '6304', // The checksum covers its own tag and length
  ].join('');

  return payload + checksum(payload);
}
