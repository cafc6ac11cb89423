/** The option lists that the API checks against and the forms offer. */

export const ROLES = ['admin', 'staff', 'viewer', 'operations', 'field'] as const;
export type Role = (typeof ROLES)[number];

export const STAFF_STATUSES = ['active', 'pending', 'deactivated'] as const;
export type StaffStatus = (typeof STAFF_STATUSES)[number];

export const API_KEY_STATUSES = ['active', 'revoked'] as const;
export type ApiKeyStatus = (typeof API_KEY_STATUSES)[number];

export const YES_NO = ['Yes', 'No'] as const;

export const PROPERTY_TYPES = [
  'Condominium',
  'Bungalow',
  'Semi-Detached',
  'Terraced',
  'Townhouse',
  'Apartment',
  'Shophouse',
  'Other',
] as const;
export const PROPERTY_STATUSES = ['active', 'renovation', 'inactive'] as const;
export const PROPERTY_FURNISHINGS = [
  'Fully Furnished',
  'Partially Furnished',
  'Not Furnished',
] as const;
export const PAYMENT_METHODS = ['Bank Transfer', 'PayNow', 'Cash', 'Cheque'] as const;
export const STAMP_DUTY_STATUSES = ['pending', 'paid', 'waived', 'exempted'] as const;

export const ROOM_TYPES = ['MBR', 'CMR', 'STU', 'Whole Unit'] as const;
export const ROOM_CONDITIONS = ['Excellent', 'Good', 'Fair', 'Needs Repair'] as const;
export const BED_TYPES = ['Single', 'Super Single', 'Queen', 'King', 'Bunk'] as const;
export const AMENITIES = [
  'Aircon',
  'Wi-Fi',
  'Private bathroom',
  'Desk',
  'Wardrobe',
  'Balcony',
  'TV',
  'Fridge',
  'Washing machine',
  'Cooking allowed',
  'Cleaning included',
  'Swimming pool',
  'Gym',
  'Near MRT',
] as const;
export const OCCUPANCIES = ['Occupied', 'Reserved', 'Vacant'] as const;
export const AVAILABILITIES = [...OCCUPANCIES, 'Unavailable'] as const;

export const CONTACT_TYPES = ['Landlord', 'Tenant', 'Property Agent', 'Vendor', 'Other'] as const;
export const CONTACT_TITLES = ['Mr', 'Ms', 'Mrs', 'Dr', 'Prof'] as const;
export const CONTACT_STATUSES = ['active', 'inactive'] as const;
export const ID_TYPES = ['NRIC', 'FIN', 'Passport', 'UEN'] as const;

export const LANDLORD_TYPES = ['Individual', 'Corporate'] as const;
export const TENANT_TYPES = [...LANDLORD_TYPES, 'Student', 'Professional'] as const;

export const YES_NO_PARTIAL = [...YES_NO, 'Partial'] as const;
export const ROOM_FURNISHINGS = ['Fully Furnished', 'Partially Furnished', 'Unfurnished'] as const;
export const LEASE_STATUSES = ['upcoming', 'active', 'ended'] as const;
export const TENANCY_STATUSES = ['awaiting_terms', ...LEASE_STATUSES, 'cancelled'] as const;

/** The steps in a tenancy's life that can be undone. */
export const TENANCY_STEPS = [
  'notice',
  'move_out',
  'renewal',
  'room_change',
  'cancellation',
] as const;

/** Why a deposit that is already held is being lowered. */
export const EXCESS_DEPOSIT_CHOICES = ['correction', 'owed_back'] as const;

/** Whether rent is billed by calendar month, or in periods that run from the tenancy's start day. */
export const BILLING_CYCLES = ['calendar', 'anniversary'] as const;

/** What an expiring tenancy's tenants have said about staying on. */
export const RENEWAL_STATES = ['not_asked', 'offered', 'accepted', 'leaving'] as const;
