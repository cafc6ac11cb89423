import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';

/* A mail server on loopback, as a program of its own. It prints the Message-ID of each email that has a PDF. */

const sink = new SMTPServer({
  authOptional: true,
  disableReverseLookup: true,
  disabledCommands: ['STARTTLS'],
  onData(stream, _, accept) {
    buffer(stream).then((email) => {
      if (email.includes('application/pdf'))
        console.log(/^Message-ID:\s+(\S+)/im.exec(email.toString())?.[1]);
      accept();
    }, accept);
  },
});

sink.on('error', console.error);
sink.listen(0, '127.0.0.1', () => {
  console.log(`Listening at smtp://127.0.0.1:${(sink.server.address() as AddressInfo).port}`);
});
