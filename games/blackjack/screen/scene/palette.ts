export const GOLD = "#ffd75e";
export const BRASS = "#d9a650";
export const IVORY = "#fffaf0";
export const CRIMSON = "#c42a40";
