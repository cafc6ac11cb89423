import type { Credentials } from '@eventstore/db-client';
import { SetupError } from '../../../errors.js';

export interface Address {
  /** Holds no credentials, because the client quotes it in its warnings and errors. */
  connectionString: string;
  credentials?: Credentials;
}

/** The server's newer releases call the scheme `kurrentdb`, which this client does not know. */
const URL_PARTS =
  /^(?:esdb|kurrentdb)(?<discover>\+discover)?:\/\/(?:(?<user>.*)@)?(?<hosts>[^?]+)(?:\?(?<query>.+))?$/;

/**
 * The client tries one seed at a time, and by default waits a whole call's timeout for each. This
 * option comes first, so that a value in the URL overrides it.
 */
const DEFAULT_OPTIONS = 'gossipTimeout=2';

export function parseAddress(url: string): Address {
  const parts = URL_PARTS.exec(url.trim())?.groups;
  if (!parts) throw malformedUrl();

  const query = parts.query ? `${DEFAULT_OPTIONS}&${parts.query}` : DEFAULT_OPTIONS;
  return {
    connectionString: `esdb${parts.discover ?? ''}://${parts.hosts}?${query}`,
    credentials: parts.user === undefined ? undefined : parseCredentials(parts.user),
  };
}

/** Never quotes the URL: in a malformed one, any part may be the password. */
export function malformedUrl(): SetupError {
  return new SetupError(
    'EVENTSTORE_URL must look like esdb://user:password@host:2113 or esdb://host:2113?tls=false, ' +
      'and any certificate file that it names must exist.',
  );
}

function parseCredentials(text: string): Credentials {
  const colon = text.indexOf(':');
  if (colon < 1) throw malformedUrl();

  try {
    return {
      username: decodeURIComponent(text.slice(0, colon)),
      password: decodeURIComponent(text.slice(colon + 1)),
    };
  } catch {
    throw malformedUrl();
  }
}
