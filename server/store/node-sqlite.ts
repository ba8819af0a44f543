/** The SQLite that is built into Node.js. */
import type { SqliteStatement } from "kysely";
import type { SqliteDriver } from "./sqlite-file.ts";

/** The types of Node.js 20 lack the module. */
interface NodeSqlite {
  DatabaseSync: new (location: string) => Database;
  StatementSync: { prototype: object };
}

interface Database {
  readonly isTransaction: boolean;
  exec(sql: string): void;
  prepare(sql: string): Statement;
  close(): void;
}

interface Statement {
  columns(): unknown[];
  all(...parameters: unknown[]): object[];
  run(...parameters: unknown[]): ReturnType<SqliteStatement["run"]>;
}

/** Nothing before Node.js 22.16 and 23.11, which brought `columns` and `isTransaction`. */
export function loadNodeSqlite(): SqliteDriver | undefined {
  const sqlite = quietly(() => process.getBuiltinModule("node:sqlite") as NodeSqlite | undefined);
  if (!sqlite || !("columns" in sqlite.StatementSync.prototype)) return undefined;
  return (location) => {
    const file = new sqlite.DatabaseSync(location);
    return {
      get inTransaction() {
        return file.isTransaction;
      },
      exec: (sql) => file.exec(sql),
      prepare: (sql) => prepare(file, sql),
      close: () => file.close(),
    };
  };
}

function prepare(file: Database, sql: string): SqliteStatement {
  // It takes `$1` for a name, and binds a list only to question marks.
  const places: number[] = [];
  const withMarks = sql.replace(/'[^']*'|"[^"]*"|\$(\d+)/g, (quoted, number?: string) => {
    if (number === undefined) return quoted;
    places.push(Number(number) - 1);
    return "?";
  });
  const inOrder = (parameters: readonly unknown[]): readonly unknown[] =>
    places.length > 0 ? places.map((place) => parameters[place]) : parameters;
  const statement = file.prepare(withMarks);
  // Its rows have no prototype, unlike those of the other drivers.
  const all: SqliteStatement["all"] = (parameters) =>
    statement.all(...inOrder(parameters)).map((row) => ({ ...row }));
  return {
    reader: statement.columns().length > 0,
    all,
    run: (parameters) => statement.run(...inOrder(parameters)),
    iterate: (parameters) => all(parameters).values(),
  };
}

/** As it loads, the module warns that it is experimental, which a host can do nothing about. */
function quietly<Value>(load: () => Value): Value {
  const emitWarning = process.emitWarning.bind(process);
  process.emitWarning = () => undefined;
  try {
    return load();
  } finally {
    process.emitWarning = emitWarning;
  }
}
