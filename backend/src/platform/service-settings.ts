/** What the service needs to know, once the launcher has checked it and started what is missing. */
export interface ServiceSettings {
  host: string;
  /** 0 picks a free port. */
  port: number;
  /** Files and keys are kept in its `files` folder, unless they are in S3. */
  dataDir: string;
  databaseUrl: string;
  /** Where the database keeps its files, if it is the embedded one. */
  databaseDir?: string;
  eventStoreUrl?: string;
  /** Lets tests keep apart on one server, and not wait long for one that hangs. */
  eventStoreOptions?: { stream?: string; timeoutMs?: number };
  redisUrl?: string;
  /** Lets tests keep apart on one server. */
  redisPrefix?: string;
  s3?: S3Settings;
  /** False leaves the jobs to separate workers. */
  runsJobs?: boolean;
  /** Whose X-Forwarded-For is believed: so many proxies in a row, or those at these addresses. */
  trustProxy?: number | string[];
  /** The origin that links point to, with no slash at its end. */
  publicUrl?: string;
  /** Without it no email is sent. It comes with a `publicUrl`. */
  mail?: MailSettings;
  /** Without it no backup is automatic. `folder` is an absolute path. */
  backups?: { folder: string; keep: number };
  isDemo?: boolean;
  /** Without it there are no metrics. */
  metricsToken?: string;
  adminEmail?: string;
  adminPassword?: string;
  /** The built frontend. Without it, only the API is served. */
  frontendDir?: string;
  logLevel: LogLevel;
  logDestination?: { write(line: string): void };
}

export interface MailSettings {
  smtpUrl: string;
  /** Without a name, the operator's is used. */
  from: { name: string; address: string };
}

export interface S3Settings {
  url: string;
  accessKey: string;
  secretKey: string;
  region?: string;
}

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
type LogLevel = (typeof LOG_LEVELS)[number];

/** A token of dependency injection as well as a type. */
export const SETTINGS = Symbol('ServiceSettings');
