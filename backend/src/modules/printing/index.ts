import type { Feature } from '#platform/define';
import { Printer } from './printer.js';

export { formatAddress } from './layout/format.js';
export { PdfRoute } from './pdf-route.js';
export { printable, Printer, type Operator, type Printable } from './printer.js';

/** Sends PDFs on the operator's letterhead. */
export const printingFeature: Feature = { providers: [Printer] };
