import { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { Response } from 'express';
import { abortSignalOf, sendFile } from '#platform/api';
import { maskFor, type Caller } from '#platform/auth';
import { WorkerPool, type Task } from '#platform/jobs';
import { ReadLogo, ReadSettings, type SettingsView } from '#modules/administration';

/** The business that issues the documents. */
export interface Operator extends SettingsView {
  logo?: Uint8Array;
}

/** A PDF that has yet to be drawn. */
export interface Printable {
  fileName: string;
  layout: Task<never, Uint8Array>;
  content: object;
}

export function printable<Data extends { operator: Operator }>(
  name: string,
  layout: Task<Data, Uint8Array>,
  content: NoInfer<Omit<Data, 'operator'>>,
): Printable {
  return { fileName: `${name}.pdf`, layout, content };
}

/** Renders every PDF. For a member of staff, it masks the data as the API would. */
@Injectable()
export class Printer {
  constructor(
    private readonly queries: QueryBus,
    private readonly workers: WorkerPool,
  ) {}

  async readOperator(): Promise<Operator> {
    const settings = await this.queries.execute(new ReadSettings());
    if (!settings.logo_checksum) return settings;

    const { data_url } = await this.queries.execute(new ReadLogo());
    return { ...settings, logo: Buffer.from(data_url.slice(data_url.indexOf(',') + 1), 'base64') };
  }

  async render({ layout, content }: Printable, caller?: Caller, signal?: AbortSignal) {
    const { logo, ...settings } = await this.readOperator();
    const operator = { ...maskFor(caller, settings), logo };
    const data = { ...maskFor(caller, content), operator } as never;
    return Buffer.from(await this.workers.run(layout, data, signal));
  }

  /** Answers with the PDF. The work stops if the caller disconnects. */
  async send(response: Response, document: Printable, caller: Caller | undefined): Promise<void> {
    const pdf = await this.render(document, caller, abortSignalOf(response.req));
    const file = { name: document.fileName, size: pdf.length, content: Readable.from(pdf) };
    await sendFile(response, { ...file, type: 'pdf' });
  }
}
