import { DummyDriver, Kysely, PostgresAdapter, PostgresIntrospector } from "kysely";
import { PostgresQueryCompiler, type Compilable, type QueryResult } from "kysely";
import type { Db } from "./tables.ts";

export type Prepared<Values extends unknown[], Row> = (
  db: Db,
  ...values: Values
) => Promise<QueryResult<Row>>;

/** It only builds. SQLite reads PostgreSQL's numbered parameters too. */
const builder: Db = new Kysely({
  dialect: {
    createAdapter: () => new PostgresAdapter(),
    createDriver: () => new DummyDriver(),
    createIntrospector: (db) => new PostgresIntrospector(db),
    createQueryCompiler: () => new PostgresQueryCompiler(),
  },
});

/**
 * For a query that every match makes, where building it each time would cost more than running it.
 * `build` is called once, with stand-ins, so it must only pass its values on.
 */
export function prepared<Values extends (string | number)[], Row>(
  build: (db: Db, ...values: Values) => Compilable<Row>,
): Prepared<Values, Row> {
  const standIns: unknown[] = Array.from({ length: build.length - 1 }, (_, at) => `\0${at}`);
  const {
    query,
    queryId,
    sql,
    parameters: asBuilt,
  } = build(builder, ...(standIns as Values)).compile();
  return (db, ...values) => {
    const parameters = asBuilt.map((it) => values[standIns.indexOf(it)] ?? it);
    return db.executeQuery({ query, queryId, sql, parameters });
  };
}
