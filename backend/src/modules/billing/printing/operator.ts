import type { QueryBus } from '@nestjs/cqrs';
import { ReadLogo, ReadSettings, type SettingsView } from '../../administration/index.js';

/** Who a document is from. */
export interface Operator extends SettingsView {
  logo?: Uint8Array;
}

export async function readOperator(queries: QueryBus): Promise<Operator> {
  const settings = await queries.execute(new ReadSettings());
  if (!settings.logo_checksum) return settings;

  const { data_url } = await queries.execute(new ReadLogo());
  return { ...settings, logo: Buffer.from(data_url.slice(data_url.indexOf(',') + 1), 'base64') };
}
