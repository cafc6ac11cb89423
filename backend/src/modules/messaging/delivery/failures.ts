import type { NodemailerError } from 'nodemailer';

const MAX_REPLY_LENGTH = 300;

export interface Failure {
  /** One sentence, which names nobody. */
  problem: string;
  /** With the server's own words, which can quote the address. */
  reason: string;
  isPermanent: boolean;
  /** Other messages would fail too, so all sending pauses. */
  isGeneral: boolean;
}

const isAboutMessage = ({ code, command, responseCode }: NodemailerError) =>
  (code === 'EENVELOPE' || code === 'EMESSAGE') && !(command === 'MAIL FROM' && responseCode);

function describe(error: NodemailerError): string {
  const { code, command, responseCode = 0, message } = error;
  if (code === 'EAUTH' || responseCode === 530)
    return 'The mail server refuses the user or password in SMTP_URL';
  if (code === 'ETLS' || /certificate|SSL routines/i.test(message)) {
    return 'No secure connection could be made: check smtp:// or smtps://, the port and the certificate of SMTP_URL';
  }
  if (responseCode >= 400 && responseCode < 500) return 'The mail server cannot take it now';
  if (command === 'MAIL FROM' && responseCode)
    return 'The mail server refuses the sender in MAIL_FROM';
  if (command === 'RCPT TO') return 'The mail server refuses this address';
  if (isAboutMessage(error)) return 'The mail server refuses this message';
  if (code === 'ETIMEDOUT' || error.name === 'AbortError')
    return 'The mail server in SMTP_URL did not answer in time';
  if (code === 'EDNS' || error.syscall === 'connect')
    return 'The mail server in SMTP_URL cannot be reached';
  return responseCode
    ? 'The mail server refuses the connection'
    : 'The connection to the mail server was lost';
}

/** A 5xx reply is permanent and a 4xx reply temporary, as is anything that gets no reply. */
export function failureOf(error: NodemailerError): Failure {
  const { responseCode, response, command } = error;
  const problem = describe(error);
  const reply = [...(response ?? '').replace(/[\p{Cc}\p{Cs}\s]+/gu, ' ')]
    .slice(0, MAX_REPLY_LENGTH)
    .join('');
  const isPermanent = responseCode ? responseCode >= 500 : isAboutMessage(error);
  return {
    problem,
    reason: reply ? `${problem}: ${reply}` : problem,
    isPermanent,
    // A provider that limits the rate defers whole messages, and a full mailbox only its address.
    isGeneral:
      !isAboutMessage(error) || responseCode === 530 || (!isPermanent && command !== 'RCPT TO'),
  };
}
