import type { Db } from "../tables.ts";

/** The call asks for something that must not be done. Nothing has been written. */
export class CopyRefused extends Error {}

/** What was read or written is not what it should be. */
export class CopyFailed extends Error {}

export type Row = Record<string, string | number | null>;

export interface Table {
  name: string;
  columns: { name: string; isInteger: boolean }[];
}

/** A database on one connection, in one transaction. Closing it undoes what is not committed. */
export interface Place {
  /** For messages. It holds no password. */
  readonly name: string;
  readonly db: Db;
  /** The names of each table's columns, by its own. */
  listTables(): Promise<Map<string, string[]>>;
  /** Starts on a table. Each call of the result gives the next rows, and at last none. */
  scan(table: Table): Promise<(count: number) => Promise<Row[]>>;
  close(): Promise<void>;
}

/** It is only read, and shows one moment throughout. */
export interface Source extends Place {
  /** Throws if what has been read may be from different moments. */
  confirm?(): void;
  isServed(): Promise<boolean>;
}

export const noData = (name: string): CopyRefused =>
  new CopyRefused(`${name} holds no parties or clubs, so there is nothing to copy.`);

export const inUse = (name: string): CopyRefused =>
  new CopyRefused(`${name} is in use by a server or another copy. Stop that first.`);
