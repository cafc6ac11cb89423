import { buffer } from 'node:stream/consumers';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

export const MAIL_FROM = 'rent@rooms.example.com';

/** What a handler throws to make the server answer with this code. */
export const smtpReply = (responseCode, text) => Object.assign(new Error(text), { responseCode });

/**
 * A real SMTP server on loopback. A test makes it misbehave by setting a function in `on`, which can throw
 * an `smtpReply`, never return, or call `dropConnections`. `data` runs before an email is kept, and `kept`
 * between that and the server's answer.
 */
export async function startMailServer(options = {}) {
  const received = [];
  const on = { auth: undefined, from: undefined, to: undefined, data: undefined, kept: undefined };
  const answer = (step, done) =>
    Promise.resolve()
      .then(step)
      .then((result) => done(null, result), done);

  const server = new SMTPServer({
    authOptional: true,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    hideSTARTTLS: true,
    closeTimeout: 100,
    ...options,
    onAuth: (auth, _, done) =>
      answer(async () => (await on.auth?.(auth), { user: auth.username }), done),
    onMailFrom: ({ address }, _, done) => answer(() => on.from?.(address), done),
    onRcptTo: ({ address }, _, done) => answer(() => on.to?.(address), done),
    onData: (stream, { envelope }, done) =>
      answer(async () => {
        const raw = await buffer(stream);
        const recipients = envelope.rcptTo.map(({ address }) => address);
        const email = { ...(await simpleParser(raw)), recipients, raw: raw.toString() };
        await on.data?.(email);
        received.push(email);
        await on.kept?.(email);
      }, done),
  });
  // A client that hangs up is part of many tests.
  server.on('error', () => undefined);
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));

  return {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    received,
    on,
    to: (address) => received.filter(({ recipients }) => recipients.includes(address)),
    dropConnections: () => server.connections.forEach((one) => one._socket.destroy()),
    behave: () => Object.keys(on).forEach((step) => (on[step] = undefined)),
    stop: () => new Promise((closed) => server.close(closed)),
  };
}

/** The address of an email's button. */
export const linkIn = ({ text }) => /https?:\/\/\S+/.exec(text)?.[0];

export const tokenIn = (email) => linkIn(email).split('#')[1];
