import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { PassportStrategy } from '@nestjs/passport';
import type { Request } from 'express';
import passport from 'passport';
import { ExtractJwt, Strategy as JwtStrategy } from 'passport-jwt';
import { Strategy as LocalStrategy } from 'passport-local';
import { NotAuthenticated } from '../errors.js';
import { InstallationSecret } from '../storage/keys/installation-secret.js';
import type { Account, Caller } from './accounts.js';
import { Credentials } from './credentials.js';
import { accessTokenKey, Sessions } from './sessions.js';

/**
 * Passport has one registry for the whole process. A unique name stops another application in the
 * same process from replacing the strategy.
 */
function register(strategy: passport.Strategy): string {
  const name = randomUUID();
  passport.use(name, strategy);
  return name;
}

@Injectable()
export class PasswordStrategy extends PassportStrategy(LocalStrategy) {
  readonly registeredAs: string = register(this);

  constructor(private readonly credentials: Credentials) {
    super({ usernameField: 'email', passReqToCallback: true });
  }

  async validate(request: Request, email: string, password: string): Promise<Account> {
    const account = await this.credentials.check(email.trim(), password, request.ip ?? '');
    if (!account) throw new NotAuthenticated('Invalid login credentials');
    return account;
  }
}

@Injectable()
export class BearerStrategy extends PassportStrategy(JwtStrategy) {
  readonly registeredAs: string = register(this);

  constructor(
    private readonly sessions: Sessions,
    secret: InstallationSecret,
  ) {
    super({
      jwtFromRequest: ExtractJwt.fromAuthHeaderAsBearerToken(),
      // The types ask for bytes, from which jsonwebtoken would make the key anew for each request.
      secretOrKey: accessTokenKey(secret) as unknown as Buffer,
      algorithms: ['HS256'],
    });
  }

  validate(claims: { sid: string }): Promise<Caller | undefined> {
    return this.sessions.callerOf(claims.sid);
  }
}
