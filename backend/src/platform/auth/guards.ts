import { createParamDecorator, Injectable, type ExecutionContext } from '@nestjs/common';
import { AuthGuard } from '@nestjs/passport';
import type { Request } from 'express';
import { ExtractJwt } from 'passport-jwt';
import { roleAllows } from '#common/permissions';
import { Forbidden, NotAuthenticated } from '../errors.js';
import { accessRuleOf, isOpenBeforeTwoFactor } from './access.js';
import type { Caller } from './accounts.js';
import { API_KEY_PREFIX, Callers } from './callers.js';
import { BearerStrategy, PasswordStrategy } from './strategies.js';
import { TenantSessions, type TenantPrincipal } from './tenant-sessions.js';
import { readGrant } from './token-request.js';

const READ_METHODS = ['GET', 'HEAD'];
const SET_UP_FIRST = 'Two-factor sign-in is required. Set it up to continue.';
const bearerTokenOf = ExtractJwt.fromAuthHeaderAsBearerToken();

export function requestOf(context: ExecutionContext): Request {
  return context.switchToHttp().getRequest<Request>();
}

/** The caller of a route that is not public. */
export function callerOf(request: Request): Caller {
  return request.user as Caller;
}

export const SignedIn = createParamDecorator((_: unknown, context) => callerOf(requestOf(context)));

const tenants = new WeakMap<Request, TenantPrincipal>();

/** The caller of a route whose rule is `tenant`. */
export const tenantOf = (request: Request) => tenants.get(request);

export const SignedInTenant = createParamDecorator((_: unknown, context) =>
  tenantOf(requestOf(context)),
);

/** Guards every route, by the rule that it declares with `@Access`. */
@Injectable()
export class AccessGuard extends AuthGuard() {
  constructor(
    strategy: BearerStrategy,
    private readonly callers: Callers,
    private readonly tenantSessions: TenantSessions,
  ) {
    super({ defaultStrategy: strategy.registeredAs });
  }

  override async canActivate(context: ExecutionContext): Promise<boolean> {
    const rule = accessRuleOf(context.getHandler());
    if (rule === 'public') return true;

    const request = requestOf(context);
    const token = bearerTokenOf(request);
    if (rule === 'tenant') {
      const isWrite = !READ_METHODS.includes(request.method);
      tenants.set(request, await this.tenantSessions.authenticate(token, isWrite));
      return true;
    }

    if (token?.startsWith(API_KEY_PREFIX)) await this.authenticateKey(request, token);
    else await super.canActivate(context);

    if (callerOf(request).must_set_up_two_factor && !isOpenBeforeTwoFactor(context.getHandler())) {
      throw new Forbidden(SET_UP_FIRST, { two_factor: SET_UP_FIRST });
    }
    if (!rule || !roleAllows(callerOf(request).role, rule)) throw new Forbidden();
    return true;
  }

  override handleRequest<User>(error: Error | null, user: User | false): User {
    if (error) throw error;
    if (!user) throw new NotAuthenticated();
    return user;
  }

  private async authenticateKey(request: Request, secret: string): Promise<void> {
    request.user = await this.callers.ofKey(secret);
    if (!request.user) throw new NotAuthenticated();

    // A viewer may change their own name and password. A key may not even do that.
    if (!READ_METHODS.includes(request.method)) throw new Forbidden('An API key can only read');
  }
}

/** Checks the password of a token request that has one. */
@Injectable()
export class PasswordGrantGuard extends AuthGuard() {
  constructor(strategy: PasswordStrategy) {
    super({ defaultStrategy: strategy.registeredAs });
  }

  override canActivate(context: ExecutionContext) {
    const grant = readGrant(requestOf(context).body);
    return 'password' in grant ? super.canActivate(context) : true;
  }
}
