import type { Feature } from '#platform/define';
import { Printer } from './printer.js';

export { PdfRoute } from './pdf-route.js';
export { Printer, type Operator } from './printer.js';

/** Sends PDFs on the operator's letterhead. */
export const printingFeature: Feature = { providers: [Printer] };
