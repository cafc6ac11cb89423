/** Rates and caps as published in December 2026. They drive suggestions and warnings only. */

/** IRAS, on renting a property. */
export const STAMP_DUTY = {
  perThousand: 4,
  /** A longer lease pays for this many months. */
  maxMonthsCharged: 48,
  exemptUpToAnnualCents: 1000_00,
  daysToPay: 14,
};

/** By custom, not by law: the days within which a landlord returns a deposit. */
export const DEPOSIT_REFUND_DAYS = 14;

/** URA, on renting out private homes. */
export const OCCUPANCY = {
  minStayMonths: 3,
  cap: 6,
  /** For a large home whose owner has registered it. */
  higherCap: { cap: 8, minSquareMetres: 90, until: '2028-12-31' },
};
