import type { MessageContext, Room } from "@colyseus/core";
import { isRefused, type Answer } from "../../shared/refusal.ts";
import type { Metrics } from "../metrics.ts";
import { routeMessages } from "./colyseus.ts";
import type { Jobs } from "./jobs.ts";
import { visitorOf, type Connection, type Visitor } from "./visitor.ts";

/** A request for something is answered with it. */
export type Outcome = Answer | Record<string, unknown>;
type Reply<Sender, Type> = (
  sender: Sender,
  sent: unknown,
  type: Type,
) => Outcome | Promise<Outcome>;

interface Route {
  types: readonly string[];
  take(client: Connection, sent: unknown, context: MessageContext, type: string): unknown;
}

/** What clients may send to a room, and how each kind is answered. */
export class Requests {
  private readonly jobs: Jobs;
  private readonly metrics: Metrics;
  private readonly routes: Route[] = [];

  constructor(room: Room, jobs: Jobs, metrics: Metrics) {
    this.jobs = jobs;
    this.metrics = metrics;
    routeMessages(room, (type) => {
      const route = this.routes.find(({ types }) => types.includes(type));
      return route && ((client, sent, context) => route.take(client, sent, context, type));
    });
    // Without this Colyseus drops a client for an unknown message, and an old tab never learns why.
    this.listen("*", (client) => client.send("refusal", { code: "bad-request" }));
  }

  /** Answers a request, or a plain message, in a job. */
  answer<Type extends string>(types: Type | readonly Type[], job: Reply<Visitor, Type>): void {
    this.answerAtOnce(types, (client, sent, type) =>
      this.jobs.runRequest(() => job(visitorOf(client), sent, type)),
    );
  }

  /** The same, for what is stored but changes nothing that this room shows. */
  answerUnseen<Type extends string>(type: Type, job: Reply<Visitor, Type>): void {
    this.answerAtOnce(type, (client, sent) =>
      this.jobs.runRequest(() => job(visitorOf(client), sent, type), { isSeen: false }),
    );
  }

  /** For what changes nothing that is stored or in the state. */
  answerAtOnce<Type extends string>(
    types: Type | readonly Type[],
    reply: Reply<Connection, Type>,
  ): void {
    const { jobs, metrics } = this;
    this.routes.push({
      types: typeof types === "string" ? [types] : types,
      async take(client, sent, context, type: Type) {
        const outcome = await jobs.runAtOnce(() => reply(client, sent, type));
        if (!isRefused(outcome)) {
          metrics.actions.inc({ type });
          return outcome;
        }
        metrics.refusals.inc({ code: outcome.refusal.code });
        if (context.id === undefined) client.send("refusal", outcome.refusal);
        return context.reject(outcome.refusal);
      },
    });
  }

  /** For what is neither answered nor counted. */
  listen(type: string, hear: (client: Connection, sent: unknown) => void): void {
    this.routes.push({ types: [type], take: hear });
  }
}
