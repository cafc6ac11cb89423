import { Controller, Get, ServiceUnavailableException } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { Access } from '../auth/access.js';
import { DiskFull, StoreUnavailable } from '../errors.js';
import { Disks } from '../storage/disks.js';
import { STORE_NAMES, StoreChecks } from './store-checks.js';

@ApiTags('health')
@Controller('health')
export class HealthController {
  private started = false;

  constructor(
    private readonly stores: StoreChecks,
    private readonly disks: Disks,
  ) {}

  markStarted(): void {
    this.started = true;
  }

  @Get()
  @Access('public')
  @ApiOperation({ summary: 'Answers 200 once the service has started, while its stores answer' })
  async check(): Promise<{ status: 'ok' }> {
    if (!this.started) throw new StoreUnavailable('The service');

    const [stores, disks] = await Promise.all([this.stores.run(), this.disks.read()]);
    const full = disks.find(({ state }) => state === 'full');
    if (full) throw new DiskFull(full.holds);

    const down = stores.filter(({ isUp }) => !isUp);
    if (down.length === 0) return { status: 'ok' };

    // The queue is not reported separately when its store is down.
    const hasCause = down.some(({ store }) => store === 'database' || store === 'redis');
    const named = down.filter(({ store }) => store !== 'jobs' || !hasCause);
    const sentences = named.map(({ store }) => `${STORE_NAMES[store]} is not available.`);
    throw new ServiceUnavailableException(sentences.join(' '));
  }
}
