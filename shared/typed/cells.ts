/** What a spreadsheet would take for a formula, a number, a date or a truth value, in either language. */
const NOT_TAKEN_AS_TEXT =
  /^[=+\-@＝＋－＠'#.,(\d\p{Sc}]|^(true|false|sant|falskt)$|^(jan|feb|mar|apr|ma[yj]|jun|jul|aug|sep|o[ck]t|nov|dec)\p{L}*[ \-/.]?\d+$/iu;

/** As a cell of a CSV file that a spreadsheet will leave as text. */
export function asCell(typed: string): string {
  return NOT_TAKEN_AS_TEXT.test(typed) ? `'${typed}` : typed;
}

/** Undoes `asCell`, and leaves any other apostrophe where it is. */
export function fromCell(cell: string): string {
  return asCell(cell.slice(1)) === cell ? cell.slice(1) : cell;
}
