import { isIP } from 'node:net';
import { resolve } from 'node:path';
import envPaths from 'env-paths';
import addressparser from 'nodemailer/lib/addressparser';
import { SetupError } from '../../backend/src/platform/errors.js';
import { LOG_LEVELS, type ServiceSettings } from '../../backend/src/platform/service-settings.js';
import { parseOrigin } from '../../common/origin.js';

/** Without a `databaseUrl`, the embedded PostgreSQL is used. */
export type Settings = Omit<ServiceSettings, 'databaseUrl' | 'frontendDir'> & {
  databaseUrl?: string;
};

/** No message repeats a value, since a URL or a misplaced variable may hold a password. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  // Compose files and shells often pass an unset variable on as an empty one.
  const read = (name: string) => env[name] || undefined;

  return {
    host: host(read('HOST') ?? '127.0.0.1'),
    port: port(read('PORT') ?? '3000'),
    dataDir: resolveUserPath(read('DATA_DIR') ?? envPaths('roomledger', { suffix: '' }).data, env),
    databaseUrl: databaseUrl(read('DATABASE_URL')),
    eventStoreUrl: eventStoreUrl(read('EVENTSTORE_URL')),
    redisUrl: redisUrl(read('REDIS_URL')),
    s3: s3(read('S3_URL'), read('S3_ACCESS_KEY'), read('S3_SECRET_KEY'), read('S3_REGION')),
    runsJobs: runsJobs(read('RUN_JOBS') ?? 'true'),
    trustProxy: trustProxy(read('TRUST_PROXY')),
    publicUrl: publicUrl(read('PUBLIC_URL')),
    mail: mail(read('SMTP_URL'), read('MAIL_FROM'), read('PUBLIC_URL')),
    backups: backups(read('BACKUP_DIR'), read('BACKUP_KEEP') ?? '14', env),
    metricsToken: metricsToken(read('METRICS_TOKEN')),
    adminEmail: read('ADMIN_EMAIL'),
    adminPassword: read('ADMIN_PASSWORD'),
    logLevel: logLevel(read('LOG_LEVEL') ?? 'info'),
  };
}

/** npm runs scripts in the project's folder, and puts the user's working folder in INIT_CWD. */
export function resolveUserPath(path: string, env = process.env) {
  return resolve((env.npm_package_name === 'roomledger' && env.INIT_CWD) || '.', path);
}

function host(text: string) {
  if (isIP(text) || /^[a-z\d]([\w.-]*[a-z\d])?$/i.test(text)) return text;
  throw new SetupError('HOST must be an IP address or a host name, such as 127.0.0.1.');
}

function port(text: string) {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new SetupError('PORT must be a whole number from 0 to 65535.');
}

function databaseUrl(text: string | undefined) {
  if (text === undefined) return undefined;
  // A connection through a Unix socket may have a user but no host, which a strict URL may not.
  if (/^postgres(ql)?:\/\//.test(text) && URL.canParse(text.replace('@/', '@socket/'))) return text;
  throw new SetupError('DATABASE_URL must look like postgres://user:password@host:5432/database.');
}

function eventStoreUrl(text: string | undefined) {
  if (text === undefined || /^(esdb|kurrentdb)(\+discover)?:\/\/[^\s/?]\S*$/.test(text))
    return text;
  throw new SetupError('EVENTSTORE_URL must look like esdb://host:2113 or esdb+discover://host.');
}

function redisUrl(text: string | undefined) {
  if (text === undefined || (/^rediss?:\/\/[^/]/.test(text) && URL.canParse(text))) return text;
  throw new SetupError('REDIS_URL must look like redis://:password@host:6379.');
}

function s3(url: string | undefined, accessKey?: string, secretKey?: string, region?: string) {
  if (url === undefined) return undefined;

  if (
    !/^https?:\/\/[^/@]+(\/[a-z\d][a-z\d.-]{2,62}(\/[\w.-]+)*)?\/?$/.test(url) ||
    !URL.canParse(url)
  ) {
    throw new SetupError('S3_URL must look like http://host:9000 or https://host/bucket.');
  }
  if (lacksAmazonBucket(new URL(url))) {
    throw new SetupError(
      'For Amazon, S3_URL must look like https://s3.ap-southeast-1.amazonaws.com/bucket.',
    );
  }
  if (region !== undefined && !/^[\w-]+$/.test(region)) {
    throw new SetupError('S3_REGION must look like ap-southeast-1.');
  }
  if (!accessKey || !secretKey)
    throw new SetupError('S3_URL needs S3_ACCESS_KEY and S3_SECRET_KEY.');
  return { url, accessKey, secretKey, region };
}

/**
 * Without a path, keys would be sent to buckets such as `keys`, which at Amazon are somebody else's.
 * With the bucket in the host, a listing would find nothing, and a backup would lack its files.
 */
function lacksAmazonBucket({ hostname, pathname }: URL) {
  const match = /^(?<prefix>.+\.)?s3[.-](.+\.)?amazonaws\.com(\.cn)?$/.exec(hostname);
  if (!match) return false;

  // The host of a VPC endpoint has a prefix that is no bucket's name.
  const hasBucketInHost = match.groups?.prefix && !hostname.startsWith('bucket.vpce-');
  return Boolean(hasBucketInHost) || pathname === '/';
}

function runsJobs(text: string) {
  if (text === 'true' || text === 'false') return text === 'true';
  throw new SetupError('RUN_JOBS must be true or false.');
}

/** There is no way to trust everybody, since any client could then choose its own address. */
function trustProxy(text: string | undefined) {
  if (text === undefined) return undefined;
  if (/^\d$/.test(text)) return Number(text);

  const proxies = text.split(',').map((entry) => entry.trim());
  if (proxies.every(isAddressOrSubnet)) return proxies;
  throw new SetupError(
    'TRUST_PROXY must be a number of proxies, or addresses such as 127.0.0.1,10.0.0.0/8.',
  );
}

function isAddressOrSubnet(text: string) {
  const [, address = '', bits = '1'] = /^([^/%]+)(?:\/([1-9]\d*))?$/.exec(text) ?? [];
  return isIP(address) !== 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
}

function publicUrl(text: string | undefined) {
  const origin = parseOrigin(text);
  if (origin || text === undefined) return origin;
  throw new SetupError('PUBLIC_URL must look like https://rooms.example.com, with no path.');
}

function mail(smtpUrl: string | undefined, sender?: string, linkOrigin?: string) {
  if (smtpUrl === undefined) return undefined;
  // An unescaped / or # in a password would make the user's name the host.
  if (!/^smtps?:\/\/[^\s/?#]+\/?(\?[^\s#@]*)?$/.test(smtpUrl) || !URL.canParse(smtpUrl)) {
    throw new SetupError(
      'SMTP_URL must look like smtps://user:password@host:465 or smtp://host:587, with signs in the password percent-encoded.',
    );
  }
  if (!sender) throw new SetupError('SMTP_URL needs MAIL_FROM, the address that email comes from.');

  const [from, another] = addressparser(sender, { flatten: true });
  if (!from || another || !/^[^\s@]+@[^\s@]+$/.test(from.address)) {
    throw new SetupError('MAIL_FROM must look like rent@example.com or Rooms <rent@example.com>.');
  }
  if (!linkOrigin) {
    throw new SetupError('SMTP_URL needs PUBLIC_URL, the address that links in email point to.');
  }
  return { smtpUrl, from };
}

function backups(folder: string | undefined, keep: string, env: NodeJS.ProcessEnv) {
  if (!/^[1-9]\d{0,3}$/.test(keep)) {
    throw new SetupError('BACKUP_KEEP must be a whole number from 1 to 9999.');
  }
  if (folder === undefined) return undefined;
  return { folder: resolveUserPath(folder, env), keep: Number(keep) };
}

function metricsToken(text: string | undefined) {
  if (text === undefined || /^[!-~]{16,}$/.test(text)) return text;
  throw new SetupError('METRICS_TOKEN must be 16 or more ASCII characters, with no spaces.');
}

function logLevel(text: string) {
  const level = LOG_LEVELS.find((known) => known === text.toLowerCase());
  if (level) return level;
  throw new SetupError(`LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}.`);
}
