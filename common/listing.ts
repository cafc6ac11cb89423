/** The path of the public page of rooms. */
export const LISTING_PATH = '/rooms';

/** A room is listed once it will be free within this many days. */
export const LISTING_HORIZON_DAYS = 90;

export const MAX_ENQUIRY_MESSAGE = 1000;
