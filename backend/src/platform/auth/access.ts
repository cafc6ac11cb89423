import { applyDecorators, SetMetadata } from '@nestjs/common';
import { ApiBearerAuth, ApiExtension } from '@nestjs/swagger';
import type { Permission } from '#common/permissions';

/** `tenant` takes a portal session, which no other rule accepts. */
export type AccessRule = Permission | 'public' | 'tenant';

const ACCESS = Symbol('access');
const BEFORE_TWO_FACTOR = Symbol('before two-factor');

/** Declares who may call a route. A route without it is closed to everybody. */
export function Access(rule: AccessRule): MethodDecorator {
  const security = rule === 'public' ? [] : [ApiBearerAuth()];
  return applyDecorators(SetMetadata(ACCESS, rule), ApiExtension('x-access', rule), ...security);
}

export function accessRuleOf(route: object): AccessRule | undefined {
  return Reflect.getMetadata(ACCESS, route) as AccessRule | undefined;
}

/** Somebody who has yet to set up a required two-factor sign-in can call only these routes. */
export const OpenBeforeTwoFactor = () => SetMetadata(BEFORE_TWO_FACTOR, true);

export const isOpenBeforeTwoFactor = (route: object) =>
  Reflect.hasMetadata(BEFORE_TWO_FACTOR, route);
