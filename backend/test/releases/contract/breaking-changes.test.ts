import { breakingChanges } from './breaking-changes.js';
import { contractOfApi } from './from-openapi.js';

const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const json = (schema) => ({ content: { 'application/json': { schema } } });
const query = (name, more = {}) => ({ in: 'query', name, schema: { type: 'string' }, ...more });

/** A small API, with references to the parts that the cases change. */
function anApi() {
  const sent = {
    name: { type: 'string', maxLength: 20 },
    kind: { type: 'string', enum: ['CMR', 'MBR'], default: 'CMR' },
    floor: { type: 'integer', minimum: 1, nullable: true },
    tags: { type: 'array', items: { type: 'string' } },
  };
  const given = {
    id: { type: 'string', format: 'uuid' },
    rent: { type: 'number' },
    status: { type: 'string', enum: ['let', 'vacant'] },
    value: { oneOf: [{ type: 'string' }, { type: 'number' }] },
    next: { nullable: true, type: 'object', allOf: [ref('Room')] },
  };
  const schemas = {
    NewRoom: { properties: sent, required: ['name'] },
    Room: { properties: given, required: ['id', 'rent'] },
  };
  const list = {
    'x-access': 'read',
    parameters: [
      query('sort', { description: 'By one of: id, rent' }),
      query('range', { description: 'Of at most 1000 rows' }),
    ],
    responses: {
      200: {
        ...json({ type: 'array', items: ref('Room') }),
        headers: { 'Content-Range': { schema: { type: 'string' } } },
      },
    },
  };
  const create = {
    'x-access': 'write',
    requestBody: json(ref('NewRoom')),
    responses: { 201: {} },
  };
  const paths = { '/rooms': { get: list, post: create } };
  return { paths, components: { schemas }, schemas, sent, given, list, create };
}

function breakingChangesAfter(change) {
  const api = anApi();
  change(api);
  return breakingChanges(contractOfApi(anApi()), contractOfApi(api));
}

it.each([
  ['/rooms POST is gone', (api) => delete api.paths['/rooms'].post],
  ['/rooms GET: caller has lost the option viewer', (api) => (api.list['x-access'] = 'write')],
  ['/rooms GET: query sort is gone', (api) => (api.list.parameters[0].in = 'header')],
  ['/rooms GET: query sort has become required', (api) => (api.list.parameters[0].required = true)],
  [
    '/rooms GET: query q is new and required',
    (api) => api.list.parameters.push(query('q', { required: true })),
  ],
  [
    '/rooms GET: sort keys has lost the option rent',
    (api) => (api.list.parameters[0].description = 'By one of: id'),
  ],
  ['/rooms GET: sort keys is gone', (api) => (api.list.parameters[0].description = 'Reworded')],
  [
    '/rooms GET: range rows has a tighter maximum',
    (api) => (api.list.parameters[1].description = 'Of at most 100 rows'),
  ],
  ['/rooms GET: 200 header Content-Range is gone', (api) => delete api.list.responses[200].headers],
  ['/rooms POST: status has lost the option 201', (api) => (api.create.responses = { 200: {} })],
  ['/rooms POST: body has become required', (api) => (api.create.requestBody.required = true)],

  ['NewRoom.floor is gone', (api) => delete api.sent.floor],
  ['NewRoom.floor has become required', (api) => api.schemas.NewRoom.required.push('floor')],
  [
    'NewRoom.size is new and required',
    (api) => {
      api.sent.size = { type: 'number' };
      api.schemas.NewRoom.required.push('size');
    },
  ],
  ['NewRoom.floor no longer takes null', (api) => delete api.sent.floor.nullable],
  ['NewRoom.floor was integer and is string', (api) => (api.sent.floor.type = 'string')],
  ['NewRoom.floor has a tighter minimum', (api) => (api.sent.floor.minimum = 2)],
  ['NewRoom.floor has a tighter maximum', (api) => (api.sent.floor.maximum = 99)],
  ['NewRoom.name has a tighter maxLength', (api) => (api.sent.name.maxLength = 19)],
  ['NewRoom.name has a new pattern', (api) => (api.sent.name.pattern = '^R')],
  ['NewRoom.name has a new format', (api) => (api.sent.name.format = 'email')],
  ['NewRoom.name now takes only some options', (api) => (api.sent.name.enum = ['A'])],
  ['NewRoom.kind has lost the option MBR', (api) => api.sent.kind.enum.pop()],
  ['NewRoom.kind has another default', (api) => (api.sent.kind.default = 'MBR')],
  ['NewRoom.tags has a tighter maxItems', (api) => (api.sent.tags.maxItems = 5)],
  ['NewRoom.tags[] has a tighter minLength', (api) => (api.sent.tags.items.minLength = 1)],

  ['Room.status is gone', (api) => delete api.given.status],
  ['Room.rent may now be null', (api) => (api.given.rent.nullable = true)],
  ['Room.rent may now be absent', (api) => api.schemas.Room.required.pop()],
  ['Room.rent was number and is string', (api) => (api.given.rent.type = 'string')],
  ['Room.id is no longer a uuid', (api) => delete api.given.id.format],
  ['Room.status has lost the option let', (api) => (api.given.status.enum[0] = 'occupied')],
  ['Room.status is no longer one of some options', (api) => delete api.given.status.enum],
  ['Room.value may now take another form', (api) => api.given.value.oneOf.push(ref('Room'))],
  ['Room.value was number and is string', (api) => api.given.value.oneOf.pop()],
  ['Room.value may now be null', (api) => (api.given.value.nullable = true)],
])('finds that %s', (message, change) => {
  expect(breakingChangesAfter(change)).toEqual([message]);
});

it.each([
  ['a new route', (api) => (api.paths['/beds'] = { get: api.list })],
  ['a route open to more callers', (api) => (api.list['x-access'] = 'public')],
  ['a new parameter', (api) => api.list.parameters.push(query('q'))],
  ['a new sort', (api) => (api.list.parameters[0].description += ', floor')],
  ['a body for an answer that had none', (api) => (api.create.responses[201] = json(ref('Room')))],
  ['a new field in a request', (api) => (api.sent.size = { type: 'number' })],
  ['a field that is no longer required', (api) => api.schemas.NewRoom.required.pop()],
  ['a new option in a request', (api) => api.sent.kind.enum.push('STU')],
  ['a looser limit', (api) => (api.sent.name.maxLength = 21)],
  ['a limit that is lifted', (api) => delete api.sent.floor.minimum],
  ['fractions in a request', (api) => (api.sent.floor.type = 'number')],
  ['null in a request', (api) => (api.sent.name.nullable = true)],
  [
    'another form in a request',
    (api) => (api.sent.name = { oneOf: [api.sent.name, { type: 'number' }] }),
  ],
  [
    'a new field in every answer',
    (api) => {
      api.given.size = { type: 'number' };
      api.schemas.Room.required.push('size');
    },
  ],
  ['a new option in an answer', (api) => api.given.status.enum.push('booked')],
  ['an answer that is no longer null', (api) => delete api.given.next.nullable],
  ['a new description', (api) => (api.given.rent.description = 'In dollars')],
  [
    'another name for a schema',
    (api) => {
      api.schemas.CreateRoom = api.schemas.NewRoom;
      delete api.schemas.NewRoom;
      api.create.requestBody = json(ref('CreateRoom'));
    },
  ],
])('allows %s', (_, change) => {
  expect(breakingChangesAfter(change)).toEqual([]);
});

it('throws on a keyword that it cannot compare', () => {
  expect(() => breakingChangesAfter((api) => (api.sent.floor.multipleOf = 2))).toThrow(
    '"multipleOf"',
  );
});
