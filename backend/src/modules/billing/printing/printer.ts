import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { asSeenBy, WorkerPool, type Caller, type Task } from '../../../platform/index.js';
import { readOperator, type Operator } from './operator.js';

/** The one way from data to a PDF, which shows no more than the API would show its caller. */
@Injectable()
export class Printer {
  constructor(
    private readonly queries: QueryBus,
    private readonly workers: WorkerPool,
  ) {}

  async print<Data extends { operator: Operator }>(
    layout: Task<Data, Uint8Array>,
    content: NoInfer<Omit<Data, 'operator'>>,
    caller: Caller,
    signal?: AbortSignal,
  ): Promise<Buffer> {
    const { logo, ...settings } = await readOperator(this.queries);
    const operator = { ...asSeenBy(caller, settings), logo };
    const data = { ...asSeenBy(caller, content), operator } as Data;

    return Buffer.from(await this.workers.run(layout, data, signal));
  }
}
