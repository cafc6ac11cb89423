import { createHash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { jest } from '@jest/globals';
import sharp from 'sharp';
import { addDays, dayInSingapore } from '#common/calendar';
import { FileStore } from '#platform/storage';
import { booksOf } from '../../../../test/books.js';
import { incomingFiles, processed, until } from '../../../../test/documents.js';
import {
  aPicture,
  BLUE,
  GREEN,
  photoForm,
  readyPhoto,
  RED,
  YELLOW,
} from '../../../../test/photos.js';
import { aPdf, aPng } from '../../../../test/sample-files.js';
import { useService } from '../../../../test/service.js';
import { DocumentProcessing } from '../documents/processing.js';

const service = useService();
const SECRET = 'Taken at home';
let property, room;

beforeAll(async () => {
  ({ property, room } = await booksOf(service).newHome());
});

const send = (name, content, fields?) =>
  service.admin.post('documents', photoForm('room', room, name, content, fields));
const download = ({ id }, part = 'content') => service.admin.download(`documents/${id}/${part}`);

async function upload(name, content, fields?) {
  const form = photoForm('room', room, name, content, fields);
  return processed(service.admin, await service.admin.create('documents', form));
}

async function storedFiles() {
  const names: string[] = [];
  for (const bucket of ['incoming', 'photos', 'thumbnails']) {
    for await (const { name } of service.app.get(FileStore).list(bucket)) names.push(name);
  }
  return names;
}

/** The colours as a browser shows a file that has no orientation and no profile. */
async function expectQuarters(content, colours, tolerance = 6) {
  const { data, info } = await sharp(content, { ignoreIcc: true })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;
  const seen = [0.25, 0.75].flatMap((y) =>
    [0.25, 0.75].flatMap((x) => {
      const at = (Math.floor(y * height) * width + Math.floor(x * width)) * channels;
      return [...data.subarray(at, at + 3)];
    }),
  );
  const wanted = colours.flat();
  expect(
    seen.map((value, at) => (Math.abs(value - wanted[at]) <= tolerance ? wanted[at] : value)),
  ).toEqual(wanted);
}

function jpegSegment(marker, text) {
  return Buffer.concat([
    Buffer.from([0xff, marker, 0, text.length + 2]),
    Buffer.from(text, 'latin1'),
  ]);
}

function pngChunk(typeAndData: Buffer) {
  const chunk = Buffer.concat([Buffer.alloc(4), typeAndData, Buffer.alloc(4)]);
  chunk.writeUInt32BE(typeAndData.length - 4);
  chunk.writeUInt32BE(crc32(typeAndData), chunk.length - 4);
  return chunk;
}

/** A small PNG whose header claims another size. */
function aPngClaiming(width, height, { isInterlaced = false } = {}) {
  const png = aPng();
  const header = Buffer.from(png.subarray(12, 29));
  header.writeUInt32BE(width, 4);
  header.writeUInt32BE(height, 8);
  if (isInterlaced) header.set([8, 6, 0, 0, 1], 12);
  return Buffer.concat([png.subarray(0, 8), pngChunk(header), png.subarray(33)]);
}

const withLocation = () =>
  aPicture()
    .withExif({
      IFD0: { ImageDescription: SECRET },
      IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '1/1 18/1 0/1' },
    })
    .withXmp(`<x:xmpmeta xmlns:x="adobe:ns:meta/">${SECRET}</x:xmpmeta>`);

async function jpegWithMetadata() {
  const jpeg = await withLocation().jpeg().toBuffer();
  const iptc = jpegSegment(
    0xed,
    `Photoshop 3.0\x008BIM\x04\x04\0\0\0\0\0\x12\x1c\x02\x78\0\x0d${SECRET}`,
  );
  return Buffer.concat([
    jpeg.subarray(0, 2),
    jpegSegment(0xfe, SECRET),
    iptc,
    jpeg.subarray(2),
    Buffer.from(SECRET),
  ]);
}

async function pngWithMetadata() {
  const png = await withLocation().png().toBuffer();
  return Buffer.concat([
    png.subarray(0, 33),
    pngChunk(Buffer.from(`tEXtComment\0${SECRET}`)),
    png.subarray(33),
  ]);
}

describe('processing', () => {
  it.each([
    [1, [RED, GREEN, BLUE, YELLOW]],
    [2, [GREEN, RED, YELLOW, BLUE]],
    [3, [YELLOW, BLUE, GREEN, RED]],
    [4, [BLUE, YELLOW, RED, GREEN]],
    [5, [RED, BLUE, GREEN, YELLOW]],
    [6, [BLUE, RED, YELLOW, GREEN]],
    [7, [YELLOW, GREEN, BLUE, RED]],
    [8, [GREEN, YELLOW, RED, BLUE]],
  ])('turns a photo with orientation %i upright', async (orientation, colours) => {
    const photo = await upload(
      'IMG.JPG',
      await aPicture().withMetadata({ orientation }).jpeg().toBuffer(),
    );

    for (const [part, long, short] of [
      ['content', 640, 400],
      ['thumbnail', 480, 300],
    ] as const) {
      const { content } = await download(photo, part);
      const header = await sharp(content).metadata();
      expect([header.width, header.height, header.orientation]).toEqual(
        orientation > 4 ? [short, long, undefined] : [long, short, undefined],
      );
      await expectQuarters(content, colours);
    }
  });

  it.each([
    ['Display P3', 'a.jpeg', () => aPicture().withIccProfile('p3').jpeg(), 6],
    ['CMYK', 'a.jpg', () => aPicture().withIccProfile('cmyk').toColourspace('cmyk').jpeg(), 30],
    ['progressive', 'a.jpg', () => aPicture().jpeg({ progressive: true }), 6],
    ['16-bit', 'a.PNG', () => aPicture().toColourspace('rgb16').png(), 6],
    [
      '16-bit Display P3',
      'a.png',
      () => aPicture().toColourspace('rgb16').withIccProfile('p3').png(),
      6,
    ],
    ['interlaced', 'a.png', () => aPicture().png({ progressive: true, palette: true }), 6],
  ])('keeps the colours of a %s file', async (_, name, picture, tolerance) => {
    const photo = await upload(name, await picture().toBuffer());

    const { content } = await download(photo);
    expect(await sharp(content).metadata()).toMatchObject({ space: 'srgb', hasProfile: false });
    await expectQuarters(content, [RED, GREEN, BLUE, YELLOW], tolerance);
  });

  it('names a PNG by its content, keeps it transparent, and gives its thumbnail a white ground', async () => {
    const photo = await upload('Screenshot.jpg', await aPicture().ensureAlpha(0).png().toBuffer());

    expect(photo).toMatchObject({ file_name: 'Screenshot.png', file_type: 'png' });
    expect((await sharp((await download(photo)).content).stats()).isOpaque).toBe(false);
    await expectQuarters((await download(photo, 'thumbnail')).content, Array(12).fill(255));
  });

  it('scales down a photo of over 16.8 megapixels', async () => {
    const large = await aPicture(6000, 3000).withMetadata({ orientation: 6 }).jpeg().toBuffer();

    const { content } = await download(await upload('Large.jpg', large));

    expect(await sharp(content).metadata()).toMatchObject({ width: 2896, height: 5792 });
  });

  it.each([
    ['a.jpg', jpegWithMetadata],
    ['a.png', pngWithMetadata],
  ])('keeps no metadata of %s anywhere, and describes what it stores', async (name, make) => {
    const original = await make();
    expect((await sharp(original).metadata()).exif).toBeDefined();

    const photo = await upload(name, original);

    const { content } = await download(photo);
    const { exif, xmp, iptc, comments } = await sharp(content).metadata();
    expect([exif, xmp, iptc, comments].filter(Boolean)).toEqual([]);
    expect(photo).toMatchObject({
      file_size: content.length,
      checksum: createHash('sha256').update(content).digest('hex'),
    });
    await until(async () => (await incomingFiles(service)).length === 0);
    for (const file of await storedFiles()) {
      expect([file, (await service.app.get(FileStore).read(file))?.includes(SECRET)]).toEqual([
        file,
        false,
      ]);
    }
  });

  it('gives nobody a pending photo, and processes it once however often its job runs', async () => {
    const job = service.app.get(DocumentProcessing);
    const paused = jest.spyOn(job, 'run').mockResolvedValue();
    const { body: photo } = await send('a.jpg', await jpegWithMetadata());

    for (const part of ['content', 'link', 'thumbnail'])
      expect((await download(photo, part)).status).toBe(409);

    await until(() => paused.mock.calls.some(([id]) => id === photo.id));
    paused.mockRestore();
    await job.run(photo.id);
    const files = await storedFiles();
    await job.run(photo.id);

    expect(await storedFiles()).toEqual(files);
    expect(await service.admin.read(`documents/${photo.id}`)).toMatchObject({
      processing_status: 'ready',
      version: 2,
    });
  });
});

describe('files that are no usable photo', () => {
  const heic = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1');

  it.each([
    ['Huge.png', () => aPngClaiming(10_001, 10_000), 413, '100 megapixels or less'],
    ['Vast.png', () => aPngClaiming(60_000, 60_000), 413, '100 megapixels or less'],
    [
      'Interlaced.png',
      () => aPngClaiming(9000, 9000, { isInterlaced: true }),
      413,
      'without that option',
    ],
    ['Scan.pdf', aPdf, 415, 'must be a JPEG or PNG'],
    ['Sticker.jpg', () => aPicture().webp().toBuffer(), 415, 'must be a JPEG or PNG'],
    ['IMG.HEIC', () => heic, 415, 'Export this one as a JPEG'],
    ['Renamed.jpg', () => heic, 415, 'Export this one as a JPEG'],
  ])('refuses %s at once', async (name, make, status, message) => {
    const events = await service.eventCount();

    expect(await send(name, await make())).toMatchObject({
      status,
      body: { errors: { file: expect.stringContaining(message) } },
    });
    expect(await service.eventCount()).toBe(events);
  });

  it('rejects a truncated or corrupt photo, with the reason', async () => {
    const jpeg = await aPicture().jpeg().toBuffer();
    const files = [
      jpeg.subarray(0, -500),
      Buffer.concat([jpeg.subarray(0, -500), jpeg.subarray(-2)]),
      (await aPicture().png().toBuffer()).fill(7, 200, 300),
    ];

    for (const content of files) {
      const photo = await upload('Broken.jpg', content);
      expect(photo.rejection_reason).toContain('incomplete or damaged');
      expect((await download(photo, 'thumbnail')).status).toBe(409);
    }
  });
});

describe('other documents', () => {
  it('keep their exact bytes, and have no thumbnail and no stage', async () => {
    const original = await jpegWithMetadata();
    const fields = { document_type: 'Inspection Report' };

    const report = await upload('Report.jpg', original, fields);

    expect(report.signing_status).toBe('not_applicable');
    expect((await download(report)).content).toEqual(original);
    expect((await download(report, 'thumbnail')).status).toBe(404);
    expect((await send('Report.jpg', original, { ...fields, photo_stage: 'after' })).status).toBe(
      400,
    );
  });

  it.each([
    ['Other', 'Photo'],
    ['Photo', 'Tenant TA'],
  ])('cannot change from %s to %s', async (from, to) => {
    const { id } = await upload('a.png', aPng(), { document_type: from });

    expect(await service.admin.put(`documents/${id}`, { document_type: to })).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining('Upload the file again') },
    });
  });
});

describe('finding photos', () => {
  const idsOf = async (filter) =>
    (
      await service.admin.list('documents', {
        filter: { document_type: 'Photo', ...filter },
        sort: ['document_id', 'ASC'],
      })
    ).map(({ id }) => id);

  it("goes by the property and room of a photo's record, by stage and by day", async () => {
    const { admin } = service;
    const home = await booksOf(service).newHome();
    const place = { property_id: home.property.id, room_id: home.room.id };
    const task = { title: 'Measure', entity_type: 'room', entity_id: home.room.id };
    const inRoom = [
      await readyPhoto(admin, 'room', home.room),
      await readyPhoto(admin, 'tenancy', await booksOf(service).letRoom({}, home.room)),
      await readyPhoto(admin, 'ticket', await admin.create('tickets', { title: 'Leak', ...place })),
      await readyPhoto(admin, 'task', await admin.create('tasks', task)),
      await readyPhoto(
        admin,
        'maintenance',
        await admin.create('maintenance', { title: 'Mend', ...place }),
        { photo_stage: 'after' },
      ),
    ].map(({ id }) => id);
    const outside = await readyPhoto(admin, 'property', home.property);
    const day = dayInSingapore(new Date(outside.system_created_at));

    expect(await idsOf({ room_id: place.room_id })).toEqual(inRoom);
    expect(await idsOf({ property_id: place.property_id })).toEqual([...inRoom, outside.id]);
    expect(await idsOf({ photo_stage: 'after' })).toEqual(inRoom.slice(-1));
    expect(await idsOf({ entity_id: home.property.id, from: day, to: day })).toEqual([outside.id]);
    expect(await idsOf({ from: addDays(day, 1) })).toEqual([]);
    expect(await idsOf({ entity_id: home.property.id, to: addDays(day, -1) })).toEqual([]);
  });

  it('counts them on Home, and keeps them out of activities and of a search by words', async () => {
    const { admin } = service;
    const photo = await readyPhoto(admin, 'property', property, {
      document_title: 'Bougainvillea',
    });

    expect(await admin.read('counters')).toMatchObject({
      photos: (await idsOf({ processing_status: 'ready' })).length,
      agreements: 0,
    });
    expect(JSON.stringify(await admin.read('activity'))).not.toContain('Bougainvillea');
    expect(await admin.read('search?q=Bougainvillea')).toEqual([]);
    expect(JSON.stringify(await admin.read(`search?q=${photo.document_id}`))).toContain(photo.id);
    expect(await idsOf({ q: 'Bougainvillea' })).toEqual([photo.id]);
  });
});

it("removes a contact's photo and its thumbnail when they are erased", async () => {
  const vendor = await service.admin.create('vendors', { contact_first_name: 'Ah Seng' });
  const { file_path } = await readyPhoto(service.admin, 'vendor', vendor);
  const fileId = file_path.split(/[/.]/)[1];
  const theirs = async () => (await storedFiles()).filter((name) => name.includes(fileId));
  expect(await theirs()).toEqual(
    expect.arrayContaining([`photos/${file_path}`, `thumbnails/${fileId}.jpg`]),
  );

  await service.admin.create(`vendors/${vendor.id}/erase`);

  await until(async () => (await theirs()).length === 0);
  expect(await theirs()).toEqual([]);
});
