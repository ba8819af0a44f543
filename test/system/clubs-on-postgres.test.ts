import { describeClubs } from "../support/club-suite.ts";
import { usePostgres } from "../support/postgres.ts";
import { useServer } from "../support/server.ts";

describe("A club, on PostgreSQL", () => {
  const postgres = usePostgres();
  const server = useServer({
    tempo: 100,
    get databaseUrl() {
      return postgres.url;
    },
  });
  describeClubs(server, (statement) => postgres.sql(statement));
});
