import { createServer, IncomingMessage, ServerResponse } from 'node:http';
import { ExpressAdapter } from '@nestjs/platform-express';
import type { Express } from 'express';

/** A filter with 1,000 ids makes a URL three times as long as Node accepts by default. */
const LONGEST_HEAD_BYTES = 64 * 1024;

/**
 * Express changes the prototype of every request and response, after which V8 is slow with them.
 * Here they are born with the prototypes that it wants, so that nothing changes.
 */
export class HttpAdapter extends ExpressAdapter {
  override initHttpServer(): void {
    const express = this.getInstance<Express>();

    class Request extends IncomingMessage {}
    class Response extends ServerResponse<Request> {}
    express.request = Object.setPrototypeOf(
      Request.prototype,
      express.request,
    ) as Express['request'];
    express.response = Object.setPrototypeOf(
      Response.prototype,
      express.response,
    ) as Express['response'];

    const options = {
      IncomingMessage: Request,
      ServerResponse: Response,
      maxHeaderSize: LONGEST_HEAD_BYTES,
    };
    this.httpServer = createServer(options, express);
  }
}
