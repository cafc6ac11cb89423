import { Param } from '@nestjs/common';
import { dayInSingapore } from '#common/calendar';
import { ReadRoute, RecordsApi } from '#platform/api';
import { SignedIn, type Caller } from '#platform/auth';
import { ResourceRoutes, type Feature } from '#platform/define';
import { Database } from '#platform/storage';
import { readSettings } from '#modules/administration';
import { rooms } from '#modules/leasing';
import { readRoomListing } from './listed-rooms.js';
import { ListingController } from './public-controller.js';
import { RoomListing } from './views.js';

@ResourceRoutes('rooms')
class RoomListingController {
  constructor(
    private readonly api: RecordsApi,
    private readonly db: Database,
  ) {}

  @ReadRoute(':id/listing', RoomListing, 'Whether the public page lists it, or why not')
  async read(@Param('id') key: string, @SignedIn() by: Caller): Promise<RoomListing> {
    const id = await this.api.liveId(rooms, key, by.role);
    const { publish_rooms } = await readSettings(this.db);
    return {
      is_published: Boolean(publish_rooms),
      ...(await readRoomListing(this.db, id, dayInSingapore())),
    };
  }
}

/** The public page of rooms, and its enquiry form. */
export const listingFeature: Feature = { controllers: [ListingController, RoomListingController] };
