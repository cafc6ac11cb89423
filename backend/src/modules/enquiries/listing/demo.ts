import { addDays } from '#common/calendar';
import { LISTING_HORIZON_DAYS } from '#common/listing';
import { ChangeSettings } from '#modules/administration';
import { CorrectRoom } from '#modules/leasing';
import type { DemoContext, PlannedRoom } from '../../../demo/context.js';
import { drawBedroom } from '../../../demo/pictures.js';

const IN_EVERY_ROOM = ['Aircon', 'Wi-Fi', 'Wardrobe'];
const BY_PROPERTY = [
  ['Swimming pool', 'Gym'],
  ['Near MRT', 'Cooking allowed'],
  ['Cleaning included', 'Washing machine'],
];

function planCover(demo: DemoContext, room: PlannedRoom, number: number) {
  const day = demo.timeline.daysAgo(6);
  const photo = demo.upload(day, room.record, {
    entity_type: 'room',
    document_type: 'Photo',
    file_name: `${room.name}.jpg`,
    draw: () => drawBedroom(number),
  });
  demo.timeline.on(day, CorrectRoom, () => ({ cover_photo_id: photo.id }), room.record);
}

export default function planListing(demo: DemoContext): void {
  const { timeline, properties, tenancies, today } = demo;

  for (const [index, { leasedOn, rooms }] of properties.entries()) {
    const shared = [...IN_EVERY_ROOM, ...(BY_PROPERTY[index % BY_PROPERTY.length] ?? [])];
    for (const { record, rent, sleepsTwo } of rooms) {
      const offer = {
        asking_rent: rent,
        amenities: [...shared, sleepsTwo ? 'Private bathroom' : 'Desk'],
      };
      timeline.on(addDays(leasedOn, 1), CorrectRoom, () => offer, record);
    }
  }

  // Only the rooms that may be listed get a photo, since each takes time to draw and to process.
  const horizon = addDays(today, LISTING_HORIZON_DAYS);
  const taken = new Set(
    tenancies.filter(({ end_date }) => end_date >= horizon).map(({ room }) => room),
  );
  const offered = properties.flatMap(({ rooms }) => rooms).filter((room) => !taken.has(room));
  for (const [number, room] of offered.entries()) planCover(demo, room, number);

  timeline.plan(timeline.daysAgo(6), async (context) => {
    const asAdministrator = await demo.asAdministrator(context);
    return (
      await demo.dispatcher.dispatch(ChangeSettings, { publish_rooms: true }, asAdministrator)
    ).ids;
  });
}
