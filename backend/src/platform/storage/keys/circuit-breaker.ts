import { StoreUnavailable } from '../../errors.js';

const PROBE_INTERVAL_MS = 1000;

/**
 * Fails fast from a store's first outage until a background probe succeeds. Commands run one at a
 * time across all processes, so a command that waited for a hung store would block all the others.
 * For the same reason, a real request is never used as the probe.
 */
export class CircuitBreaker {
  private outage?: StoreUnavailable;
  private isStopped = false;

  constructor(private readonly probe: () => Promise<unknown>) {}

  async run<Result>(request: () => Promise<Result>): Promise<Result> {
    if (this.outage) throw this.outage;

    try {
      return await request();
    } catch (error) {
      if (error instanceof StoreUnavailable) this.trip(error);
      throw error;
    }
  }

  stop(): void {
    this.isStopped = true;
  }

  private trip(outage: StoreUnavailable): void {
    if (!this.outage) this.probeSoon();
    this.outage = outage;
  }

  private probeSoon(): void {
    setTimeout(() => void this.resetIfRecovered(), PROBE_INTERVAL_MS).unref();
  }

  private async resetIfRecovered(): Promise<void> {
    if (this.isStopped) return;

    const failure = await this.probe().catch((error: unknown) => error);
    if (failure instanceof StoreUnavailable) this.probeSoon();
    else this.outage = undefined;
  }
}
