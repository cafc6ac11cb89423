import escapeHtml from 'escape-html';
import { paragraphs, plainText, type Content } from '../wording/compose.js';
import type { Link } from './links.js';

/* Mail clients ignore style sheets and most layout, so this is tables with inline styles. It loads nothing. */

interface Letter extends Content {
  link?: Link;
  operator: { name: string; address?: string | null };
}

const FONT = `font-family:-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif`;
const [INK, MUTED, LINE, BRAND] = ['#14232a', '#55666e', '#e2e6e8', '#0d6577'];
const TABLE = 'role="presentation" cellpadding="0" cellspacing="0"';
const WRAPS = 'overflow-wrap:anywhere;word-break:break-word';

const text = (value: string) => escapeHtml(value).replace(/\r?\n/g, '<br>');

const paragraph = (value: string) => `<p style="margin:0 0 16px">${text(value)}</p>`;

function detailsTable(details: Content['details']): string {
  const cell = `padding:9px 0;border-top:1px solid ${LINE};vertical-align:top`;
  const rows = details.map(([label, value]) => {
    // An amount or a reference that breaks over two lines is misread.
    const wrapping = value.length <= 20 ? 'white-space:nowrap' : WRAPS;
    return `<tr><td style="${cell};color:${MUTED}">${text(label)}</td>
<td align="right" style="${cell};padding-left:16px;font-weight:600;${wrapping}">${text(value)}</td></tr>`;
  });
  const style = `margin:0 0 20px;border-bottom:1px solid ${LINE};font-size:15px`;
  return rows.length > 0
    ? `<table ${TABLE} width="100%" style="${style}">${rows.join('\n')}</table>`
    : '';
}

const button = ({ label, url }: Link) => `<table ${TABLE} style="margin:4px 0 16px"><tr>
<td bgcolor="${BRAND}" style="border-radius:8px"><a href="${escapeHtml(url)}"
style="display:inline-block;padding:12px 22px;color:#ffffff;font-weight:600;text-decoration:none">${text(label)}</a></td>
</tr></table>`;

const FORWARDING = 'The link is for you alone, so please do not forward this email.';
const warningFor = (link?: Link) => (link?.url.includes('#') ? FORWARDING : undefined);

const signatureOf = ({ operator }: Letter) =>
  [operator.name, operator.address].filter(Boolean).join('\n');

const withLink = ({ link, ...content }: Letter) =>
  paragraphs(plainText(content), link && `${link.label}: ${link.url}`);

export function emailHtml(letter: Letter): string {
  const { subject, body, details, link, operator } = letter;
  const footer = paragraphs(warningFor(link), signatureOf(letter));
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<title>${text(subject)}</title></head>
<body style="margin:0;background:#f5f6f7">
<table ${TABLE} width="100%" bgcolor="#f5f6f7"><tr><td align="center" style="padding:24px 12px">
<table ${TABLE} width="100%" style="max-width:560px;${FONT};font-size:16px;line-height:1.5;color:${INK};${WRAPS}">
<tr><td style="padding:0 4px 12px;font-size:18px;font-weight:700">${text(operator.name)}</td></tr>
<tr><td bgcolor="#ffffff" style="padding:24px 24px 8px;border:1px solid ${LINE};border-radius:12px">
${body
  .split(/(?:\r?\n){2,}/)
  .map(paragraph)
  .join('\n')}
${detailsTable(details)}
${link ? button(link) : ''}
</td></tr>
<tr><td style="padding:16px 4px 0;font-size:13px;color:${MUTED}">${text(footer)}</td></tr>
</table></td></tr></table></body></html>`;
}

export function emailText(letter: Letter): string {
  return paragraphs(withLink(letter), warningFor(letter.link), signatureOf(letter));
}

export const whatsAppText = (letter: Letter) => paragraphs(withLink(letter), letter.operator.name);
