export const PORTAL_ROOT = '/portal';

/** How long a link that staff pass on, or that a message carries, can be used. */
export const PORTAL_LINK_DAYS = 14;

export const MAX_TICKET_PHOTOS = 10;
