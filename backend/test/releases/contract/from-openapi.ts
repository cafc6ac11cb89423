import { ROLES } from '#common/options';
import { roleAllows, type Permission } from '#common/permissions';
import {
  LOWER_LIMITS,
  UPPER_LIMITS,
  type Contract,
  type Fields,
  type Offering,
  type Shape,
} from './contract.js';

interface Schema {
  $ref?: string;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
}

type Parts = Record<string, { schema: Schema }>;

interface Parameter {
  in: string;
  name: string;
  required?: boolean;
  description?: string;
  schema: Schema;
}

interface Operation {
  'x-access': Permission | 'public';
  parameters?: Parameter[];
  requestBody?: { required?: boolean; content: Parts };
  responses: Record<string, { content?: Parts; headers?: Parts }>;
}

export interface OpenApi {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}

const COMPARED_KEYWORDS: string[] = [
  ...['type', 'format', 'pattern', 'enum', 'default', 'nullable'],
  ...LOWER_LIMITS,
  ...UPPER_LIMITS,
];
const DOCUMENTATION_KEYWORDS = [
  ...['title', 'description', 'example', 'deprecated'],
  // Hints from which the frontend builds its forms.
  ...['x-kind', 'x-reference', 'x-multiline'],
];

function mapValues<From, To>(object: Record<string, From>, map: (value: From, key: string) => To) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]));
}

function fieldsOf({ properties = {}, required = [] }: Schema): Fields {
  return mapValues(properties, (schema, name) => shapeOf(schema, required.includes(name)));
}

function shapeOf(schema: Schema, isRequired = false): Shape {
  const { $ref, allOf, anyOf, oneOf, items, properties, additionalProperties, required, ...rest } =
    schema;
  const rules = Object.entries(rest).filter(
    ([keyword]) => !DOCUMENTATION_KEYWORDS.includes(keyword),
  );

  // An ignored keyword could be tightened without failing a test.
  const [unknown] = rules.find(([keyword]) => !COMPARED_KEYWORDS.includes(keyword)) ?? [];
  if (unknown) throw new Error(`The contract cannot compare "${unknown}" yet.`);
  if (allOf?.[1]) throw new Error('The contract cannot compare an "allOf" of several schemas yet.');

  const entries = typeof additionalProperties === 'object' ? additionalProperties : items;
  const forms = anyOf ?? oneOf;
  return {
    ...Object.fromEntries(rules),
    ...(allOf?.[0] && shapeOf(allOf[0])),
    ...($ref && { type: 'object', schema: $ref.split('/').at(-1) }),
    ...(properties && { fields: fieldsOf({ properties, required }) }),
    ...(entries && { items: shapeOf(entries) }),
    ...(forms && { anyOf: forms.map((form) => shapeOf(form)) }),
    ...(isRequired && { required: true }),
  };
}

function partsOf(prefix: string, parts: Parts = {}) {
  return Object.entries(parts).map(([name, { schema }]) => [`${prefix} ${name}`, shapeOf(schema)]);
}

/** A list's parameters are JSON in a string, so only their descriptions say what they allow. */
function allowedIn({ name, description = '' }: Parameter) {
  const keys = /(?:one|any) of: (.+)$/.exec(description)?.[1];
  const rows = /at most (\d+) rows/.exec(description)?.[1];

  if (keys) return [[`${name} keys`, { enum: keys.split(', ') }]];
  return rows ? [[`${name} rows`, { maximum: Number(rows) }]] : [];
}

function callersOf({ 'x-access': access }: Operation): string[] {
  return access === 'public'
    ? [...ROLES, 'anybody']
    : ROLES.filter((role) => roleAllows(role, access));
}

function offeringOf(operation: Operation): Offering {
  const { parameters = [], requestBody, responses } = operation;

  const takes = [
    ['caller', { enum: callersOf(operation) }],
    ...parameters.map(({ in: location, name, schema, required }) => [
      `${location} ${name}`,
      shapeOf(schema, required),
    ]),
    ...parameters.flatMap(allowedIn),
    ...(requestBody ? [['body', { required: requestBody.required }]] : []),
    ...partsOf('body', requestBody?.content),
  ];
  const gives = [
    ['status', { enum: Object.keys(responses) }],
    ...Object.entries(responses).flatMap(([status, { content, headers }]) => [
      ...partsOf(status, content),
      ...partsOf(`${status} header`, headers),
    ]),
  ];
  return { takes: Object.fromEntries(takes), gives: Object.fromEntries(gives) };
}

/** What an OpenAPI document promises, without its descriptions. */
export function contractOfApi({ paths, components }: OpenApi): Contract {
  const routes = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, operation]) => [
      `${path} ${method.toUpperCase()}`,
      offeringOf(operation),
    ]),
  );
  return {
    offerings: Object.fromEntries(routes),
    schemas: mapValues(components.schemas, fieldsOf),
  };
}
