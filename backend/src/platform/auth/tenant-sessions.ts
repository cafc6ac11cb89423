/** Somebody who is signed in to the portal. A tenant has no role, and is never a `Caller`. */
export interface TenantPrincipal {
  id: string;
}

/** What the guard needs from the module that keeps the portal's sessions. */
export abstract class TenantSessions {
  /** Throws unless the token opens the portal now. A write also counts against the tenant's limit. */
  abstract authenticate(token: string | null, isWrite: boolean): Promise<TenantPrincipal>;
}
