import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { SendMailOptions, Transporter } from 'nodemailer';
import { SETTINGS, type MailSettings, type ServiceSettings } from '#platform/define';
import { Conflict } from '#platform/errors';

export const CONNECTIONS = 3;

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

async function openTransport({ smtpUrl }: MailSettings): Promise<Transporter> {
  const { createTransport } = await import('nodemailer');
  const { hostname, username, protocol } = new URL(smtpUrl);
  const isLocal = LOOPBACK.test(hostname);
  // The query of the URL can replace the time-outs.
  return createTransport({
    url: smtpUrl,
    pool: true,
    maxConnections: CONNECTIONS,
    maxRequeues: 1,
    idleTimeout: 10_000,
    connectionTimeout: 15_000,
    greetingTimeout: 15_000,
    socketTimeout: 60_000,
    // No password crosses a network in the clear. A relay on this machine rarely has a valid certificate.
    requireTLS: Boolean(username) && !isLocal,
    tls: { rejectUnauthorized: !isLocal || protocol === 'smtps:' },
    disableFileAccess: true,
    disableUrlAccess: true,
  });
}

@Injectable()
export class Mailer implements OnApplicationShutdown {
  private transport?: Promise<Transporter>;

  constructor(@Inject(SETTINGS) private readonly settings: ServiceSettings) {}

  get isSetUp(): boolean {
    return this.settings.mail !== undefined;
  }

  /** Throws the sentence that says how to set email up, unless it is. */
  requireSettings(): MailSettings {
    const { mail, isDemo } = this.settings;
    if (mail) return mail;
    throw new Conflict(
      isDemo
        ? 'The demo never sends email'
        : 'Email is not set up: start Roomledger with SMTP_URL, MAIL_FROM and PUBLIC_URL',
    );
  }

  /** Resolves once the server has accepted the email. Every try at one message has the same Message-ID. */
  async send(messageId: string, operatorName: string, email: SendMailOptions): Promise<void> {
    const settings = this.requireSettings();
    const { name, address } = settings.from;
    const transport = await (this.transport ??= openTransport(settings));
    await transport.sendMail({
      ...email,
      from: { name: name || operatorName, address },
      messageId: `<${messageId}@${address.split('@').at(-1)}>`,
      headers: { 'Auto-Submitted': 'auto-generated' },
    });
  }

  async onApplicationShutdown(): Promise<void> {
    (await this.transport)?.close({ force: true });
  }
}
