import { MAX_PAGES_TO_SIGN } from '#common/signing';
import { ParserProcess } from '../../../platform/formats/parser-process.js';

const ADVICE = 'Print it to a new PDF, and upload that';

const PROBLEMS = {
  encrypted: `The PDF is protected by a password, so no certificate can be added to it. ${ADVICE}`,
  damaged: `The PDF is damaged or too complex, so no certificate can be added to it. ${ADVICE}`,
  too_long: `A PDF to sign can have at most ${MAX_PAGES_TO_SIGN} pages`,
};

/** The number of pages, or what is wrong. */
export type CheckResult = number | keyof typeof PROBLEMS;

export type PdfCheck = { page_count: number } | { problem: string };

const checker = new ParserProcess<{ pdf: Uint8Array; maxPages: number }, CheckResult>(
  new URL('./check-process.js', import.meta.url),
  { heapMegabytes: 256, timeoutMs: 30_000 },
);

/** Whether signers can be shown every page of a PDF, and a certificate be added that changes none. */
export async function checkPdf(pdf: Uint8Array): Promise<PdfCheck> {
  const result = (await checker.parse({ pdf, maxPages: MAX_PAGES_TO_SIGN })) ?? 'damaged';
  return typeof result === 'number' ? { page_count: result } : { problem: PROBLEMS[result] };
}
