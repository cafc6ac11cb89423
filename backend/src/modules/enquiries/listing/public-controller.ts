import { createHmac } from 'node:crypto';
import { applyDecorators, Body, Get, HttpCode, Ip, Param, Post, Query, Res } from '@nestjs/common';
import {
  ApiBody,
  ApiOkResponse,
  ApiOperation,
  ApiParam,
  ApiProduces,
  ApiQuery,
} from '@nestjs/swagger';
import type { Response } from 'express';
import { dayInSingapore } from '#common/calendar';
import { toDollars } from '#common/money';
import { QueryCache, sendFile } from '#platform/api';
import { Access, RateLimiter } from '#platform/auth';
import { ResourceRoutes } from '#platform/define';
import { InvalidInput, NotFound } from '#platform/errors';
import { Dispatcher } from '#platform/eventing';
import { parseInput } from '#platform/records';
import { Database, InstallationSecret } from '#platform/storage';
import { readSettings } from '#modules/administration';
import { DocumentContent } from '#modules/documents';
import { CreateEnquiry } from '../enquiries/resource.js';
import { readListedRooms } from './listed-rooms.js';
import { PublicEnquiry } from './public-enquiry.js';
import { ListingSearch, pageOf } from './search.js';
import { ListingPage } from './views.js';

/** A full page is 26 requests, with its photos. */
const REQUESTS = { name: 'listing requests', perHour: 3000 };
const ENQUIRIES = { name: 'enquiries from an address', perHour: 10 };
/** Events are kept for good, so many addresses together must not be able to fill the log. */
const ALL_ENQUIRIES = { name: 'public enquiries', perHour: 200 };

const Public = (summary: string) => applyDecorators(Access('public'), ApiOperation({ summary }));

@ResourceRoutes('listing')
export class ListingController {
  private readonly hashKey: Buffer;

  constructor(
    private readonly db: Database,
    private readonly cache: QueryCache,
    private readonly limiter: RateLimiter,
    private readonly dispatcher: Dispatcher,
    private readonly documents: DocumentContent,
    secret: InstallationSecret,
  ) {
    this.hashKey = secret.keyFor('public enquiries');
  }

  @Get('rooms')
  @Public('A page of the rooms that are or will be free')
  @ApiQuery({ type: ListingSearch })
  @ApiOkResponse({ type: ListingPage })
  async rooms(@Query() query: unknown, @Ip() address: string): Promise<ListingPage> {
    const listed = [...(await this.admit(address)).values()].map(({ room }) => room);
    return pageOf(listed, parseInput(ListingSearch, query));
  }

  @Get('rooms/:id/photo')
  @Public("A small JPEG of a listed room's cover photo")
  @ApiParam({ name: 'id', type: String })
  @ApiProduces('image/jpeg')
  @ApiOkResponse({ schema: { type: 'string', format: 'binary' } })
  async photo(@Param('id') id: string, @Ip() address: string, @Res() response: Response) {
    const photoId = (await this.admit(address)).get(id)?.photoId;
    if (!photoId) throw new NotFound('Photo not found');

    const file = await this.documents.openThumbnail(photoId);
    await sendFile(response, { ...file, name: 'room.jpg' }, { inline: true });
  }

  @Post('enquiries')
  @HttpCode(200)
  @Public('Send an enquiry. The same one again on the same day is stored once')
  @ApiBody({ type: PublicEnquiry })
  async enquire(@Body() body: unknown, @Ip() address: string): Promise<object> {
    const listed = await this.admit(address);
    const { budget, message, ...given } = parseInput(PublicEnquiry, body);
    if (given.room_id && !listed.has(given.room_id)) {
      throw new InvalidInput({ room_id: 'This room is no longer available' });
    }
    await this.limiter.count(ENQUIRIES, address);
    await this.limiter.count(ALL_ENQUIRIES, 'all');

    const input = {
      ...given,
      budget: budget && toDollars(budget),
      notes: message,
      source: 'Website',
    };
    // The hash is keyed, since it stays in the log after the enquiry has been erased.
    const key = createHmac('sha256', this.hashKey).update(JSON.stringify(input)).digest('hex');
    const idempotency = { key, route: `public enquiry on ${dayInSingapore()}` };
    await this.dispatcher.dispatch(CreateEnquiry, input, { actor: null, idempotency });
    return {};
  }

  /** Every route starts here. All visitors share one query for the rooms, until something changes. */
  private async admit(address: string) {
    if (!(await readSettings(this.db)).publish_rooms) throw new NotFound('Not found');

    await this.limiter.count(REQUESTS, address);
    return this.cache.get({ name: 'listed rooms' }, () =>
      readListedRooms(this.db, dayInSingapore()),
    );
  }
}
