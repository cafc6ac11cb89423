/** A user, and the IP address of their request. */
export interface Visitor {
  id: string;
  address: string;
}

/** Records the accesses that an administrator must be able to trace. Each is durable on return. */
export abstract class AccessTrail {
  abstract signedIn(visitor: Visitor): Promise<void>;
  abstract downloaded(visitor: Visitor, documentId: string): Promise<void>;
}
