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

async function readOperator(queries: QueryBus): Promise<Operator> {
  const settings = await queries.execute(new ReadSettings());
  if (!settings.logo_checksum) return settings;

  const { data_url } = await queries.execute(new ReadLogo());
  return { ...settings, logo: Buffer.from(data_url.slice(data_url.indexOf(',') + 1), 'base64') };
}

/** Renders every PDF, after masking the data as the API would for the same caller. */
@Injectable()
export class Printer {
  constructor(
    private readonly queries: QueryBus,
    private readonly workers: WorkerPool,
  ) {}

  /** Answers with the PDF as the file `name`. The work stops if the caller disconnects. */
  async send<Data extends { operator: Operator }>(
    response: Response,
    name: string,
    layout: Task<Data, Uint8Array>,
    content: NoInfer<Omit<Data, 'operator'>>,
    caller: Caller,
  ): Promise<void> {
    const { logo, ...settings } = await readOperator(this.queries);
    const operator = { ...maskFor(caller, settings), logo };
    const data = { ...maskFor(caller, content), operator } as Data;

    const pdf = Buffer.from(await this.workers.run(layout, data, abortSignalOf(response.req)));
    const file = { name: `${name}.pdf`, size: pdf.length, content: Readable.from(pdf) };
    await sendFile(response, { ...file, type: 'pdf' });
  }
}
