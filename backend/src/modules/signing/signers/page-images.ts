import { buffer } from 'node:stream/consumers';
import { Injectable } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { Mutex } from 'async-mutex';
import { tasksIn, WorkerPool } from '#platform/jobs';
import { DocumentContent, encodeWebp } from '#modules/documents';
import type * as Pages from '../pdf/page-image.js';

const pages = tasksIn<typeof Pages>(import.meta.resolve('../pdf/page-image.js'));

const DRAWING_TIMEOUT_MS = 20_000;

export class SigningPage {
  @ApiProperty({ description: 'A data URL' }) image!: string;
  @ApiProperty({ type: 'integer' }) width!: number;
  @ApiProperty({ type: 'integer' }) height!: number;
  @ApiProperty({ description: 'Empty for a scan' }) text!: string;
}

/** Draws a document's pages as pictures, since a phone's browser shows no PDF inside a page. */
@Injectable()
export class PageImages {
  /** Signers take one of the pool's threads, and leave the other to staff. */
  private readonly oneAtATime = new Mutex();

  constructor(
    private readonly content: DocumentContent,
    private readonly workers: WorkerPool,
  ) {}

  /** `caller` is heeded only while waiting, since stopping a thread means loading PDFium again. */
  draw(documentId: string, index: number, caller: AbortSignal): Promise<SigningPage> {
    return this.oneAtATime.runExclusive(async () => {
      caller.throwIfAborted();
      const pdf = await buffer((await this.content.open(documentId)).content);
      const timeout = AbortSignal.timeout(DRAWING_TIMEOUT_MS);
      const { pixels, ...page } = await this.workers.run(
        pages('drawPage'),
        { pdf, index },
        timeout,
      );
      const image = await encodeWebp(pixels, page);
      return { ...page, image: `data:image/webp;base64,${image.toString('base64')}` };
    });
  }
}
