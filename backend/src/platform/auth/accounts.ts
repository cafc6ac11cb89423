import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import type { Expression } from 'kysely';
import { ROLES, type Role } from '#common/options';

export class User {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty() email!: string;
  @ApiProperty() name!: string;
  @ApiProperty({ enum: ROLES }) role!: Role;

  @ApiPropertyOptional({
    description: 'Present while two-factor sign-in is required and not set up',
  })
  must_set_up_two_factor?: boolean;
}

export interface Account extends User {
  password_hash: string;
  has_two_factor: boolean;
  /** Raising it ends the sessions that were opened before, even by a sign-in that is under way. */
  session_epoch: number;
}

/** What sign-in needs to know from the module that keeps the accounts. */
export abstract class Accounts {
  /** A query for the accounts that may sign in now. */
  abstract active(): Expression<Account>;
}

/** The user behind a request, or the API key, which has no email. */
export interface Caller extends User {
  sessionId: string;
}

export function userOf({ id, email, name, role, must_set_up_two_factor }: User): User {
  return { id, email, name, role, ...(must_set_up_two_factor && { must_set_up_two_factor }) };
}
