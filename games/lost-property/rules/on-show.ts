/** Where a label is on show, after its drawing. */
export const labelAt = (choice: number): number => 1 + choice;
/** Where a drawing of the gallery or the prize is on show, and what it was meant to be. */
export const hungAt = (choice: number): number => 2 * choice;
export const captionAt = (choice: number): number => 2 * choice + 1;
