import { createServer } from 'node:http';
import { ExpressAdapter } from '@nestjs/platform-express';
import type { Express } from 'express';

/** A filter with 1,000 ids makes a URL three times as long as Node accepts by default. */
const MAX_HEADER_BYTES = 64 * 1024;

export class HttpAdapter extends ExpressAdapter {
  override initHttpServer(): void {
    this.httpServer = createServer(
      { maxHeaderSize: MAX_HEADER_BYTES },
      this.getInstance<Express>(),
    );
  }
}
