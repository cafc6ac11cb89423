export const TOP_BAR_HEIGHT = 60;
export const RAIL_WIDTH = 60;
export const SIDEBAR_WIDTH = 260;
