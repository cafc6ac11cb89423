import { demoSettings } from './demo.js';
import { readSettings } from './settings.js';

describe('settings', () => {
  it('listens on loopback port 3000 when the settings are unset or empty', () => {
    const settings = readSettings({ PORT: '', DATABASE_URL: '', REDIS_URL: '' });
    expect(settings).toMatchObject({ host: '127.0.0.1', port: 3000, databaseUrl: undefined });
    expect(settings.dataDir).toMatch(/^\/.*roomledger$/);
  });

  it('takes a relative DATA_DIR from where npm was typed', () => {
    const env = { DATA_DIR: 'data', npm_package_name: 'roomledger', INIT_CWD: '/srv/app' };
    expect(readSettings(env).dataDir).toBe('/srv/app/data');
  });

  it.each([
    ['1', 1],
    ['::1, 10.0.0.0/8', ['::1', '10.0.0.0/8']],
  ])('reads TRUST_PROXY=%s', (TRUST_PROXY, trustProxy) => {
    expect(readSettings({ TRUST_PROXY })).toMatchObject({ trustProxy, runsJobs: true });
  });

  it('reads PUBLIC_URL as an origin', () => {
    const { publicUrl } = readSettings({ PUBLIC_URL: 'https://Rooms.example.com:443/' });
    expect(publicUrl).toBe('https://rooms.example.com');
  });

  it('keeps 14 backups unless told otherwise, and makes none of the demo', () => {
    const env = { BACKUP_DIR: '/srv/backups/' };
    expect(readSettings(env).backups).toEqual({ folder: '/srv/backups', keep: 14 });
    expect(readSettings({ ...env, BACKUP_KEEP: '3' }).backups.keep).toBe(3);
    expect(readSettings({ BACKUP_DIR: '' }).backups).toBeUndefined();
    expect(demoSettings(readSettings(env)).backups).toBeUndefined();
  });

  describe('of email', () => {
    const MAIL = {
      SMTP_URL: 'smtps://me%40example.com:secret@mail.example:465',
      MAIL_FROM: 'rent@example.com',
      PUBLIC_URL: 'https://rooms.example.com',
    };

    it.each([
      ['rent@example.com', ''],
      ['Example Rooms <rent@example.com>', 'Example Rooms'],
      ['"Rooms, Pte Ltd" <rent@example.com>', 'Rooms, Pte Ltd'],
    ])('reads MAIL_FROM=%s', (MAIL_FROM, name) => {
      expect(readSettings({ ...MAIL, MAIL_FROM }).mail).toEqual({
        smtpUrl: MAIL.SMTP_URL,
        from: { name, address: 'rent@example.com' },
      });
    });

    it('sends none without SMTP_URL, and none in the demo', () => {
      expect(readSettings({ ...MAIL, SMTP_URL: '' }).mail).toBeUndefined();
      expect(demoSettings(readSettings(MAIL)).mail).toBeUndefined();
    });

    it.each([
      [{ MAIL_FROM: '' }, /^SMTP_URL needs MAIL_FROM, [^.]*\.$/],
      [{ PUBLIC_URL: '' }, /^SMTP_URL needs PUBLIC_URL, [^.]*\.$/],
      [{ MAIL_FROM: 'Example Rooms' }, /^MAIL_FROM must look like/],
      [{ MAIL_FROM: 'one@example.com, two@example.com' }, /^MAIL_FROM must look like/],
    ])('refuses %j in one sentence', (changes, message) => {
      expect(() => readSettings({ ...MAIL, ...changes })).toThrow(message);
    });
  });

  describe('of S3', () => {
    const s3 = (S3_URL, S3_REGION?) =>
      readSettings({ S3_URL, S3_REGION, S3_ACCESS_KEY: 'a', S3_SECRET_KEY: 'b' }).s3;

    it('take a region', () => {
      expect(s3('https://s3.amazonaws.com/ours', 'ap-southeast-1').region).toBe('ap-southeast-1');
      expect(() => s3('https://files.example', 'Asia Pacific')).toThrow(/^S3_REGION must/);
    });

    it.each([
      'https://s3.ap-southeast-1.amazonaws.com/',
      'https://ours.s3.ap-southeast-1.amazonaws.com',
      'https://ours.s3.amazonaws.com/folder',
    ])('refuse %s, whose path does not begin with the bucket', (url) => {
      expect(() => s3(url)).toThrow('https://s3.ap-southeast-1.amazonaws.com/bucket');
    });
  });

  it.each([
    ['HOST', '::1'],
    ['HOST', 'localhost'],
    ['PORT', '65535'],
    ['DATABASE_URL', 'postgresql://app:secret@db.example/app?sslmode=require'],
    ['DATABASE_URL', 'postgres://app@/app?host=/run/postgresql'],
    ['EVENTSTORE_URL', 'esdb://one.example:2113,two.example:2113?tls=false'],
    ['EVENTSTORE_URL', 'kurrentdb://one.example:2113'],
    ['EVENTSTORE_URL', 'kurrentdb+discover://cluster.example'],
    ['LOG_LEVEL', 'WARN'],
  ])('accepts %s=%s', (name, value) => {
    expect(() => readSettings({ [name]: value })).not.toThrow();
  });

  it.each([
    ['PORT', '65536'],
    ['PORT', '-1'],
    ['PORT', '3e3'],
    ['PORT', 'secret'],
    ['HOST', 'http://secret'],
    ['DATABASE_URL', 'mysql://app:secret@db.example/app'],
    ['DATABASE_URL', 'postgres://app:secret@db.example:port/app'],
    ['EVENTSTORE_URL', 'https://admin:secret@db.example'],
    ['LOG_LEVEL', 'loud'],
    ['RUN_JOBS', 'no'],
    ['TRUST_PROXY', 'true'],
    ['TRUST_PROXY', '0.0.0.0/0'],
    ['TRUST_PROXY', '10.0.0.0/33'],
    ['PUBLIC_URL', 'db.example'],
    ['PUBLIC_URL', 'https://db.example/rooms'],
    ['PUBLIC_URL', 'https://me:secret@db.example'],
    ['SMTP_URL', 'mail.example:587'],
    ['SMTP_URL', 'https://me:secret@mail.example'],
    ['SMTP_URL', 'smtp://me:12/secret@mail.example'],
    ['SMTP_URL', 'smtp://me:12?secret@mail.example'],
    ['METRICS_TOKEN', 'secret'],
    ['BACKUP_KEEP', '0'],
    ['BACKUP_KEEP', 'all'],
    ['REDIS_URL', 'http://:secret@db.example'],
    ['S3_URL', 'https://key:secret@files.example'],
  ])('refuses %s=%s by name, without repeating it', (name, value) => {
    const read = () => readSettings({ [name]: value });
    expect(read).toThrow(new RegExp(`^${name} .*\\.$`));
    expect(read).not.toThrow(/secret/);
  });
});
