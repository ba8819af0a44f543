import { fileURLToPath } from "node:url";
import express, { Router, type RequestHandler, type Response } from "express";
import * as z from "zod/mini";
import { builtClient, securityHeaders } from "../../server/http/pages.ts";
import type { PageListing } from "../../shared/match/added-games.ts";
import type { Report } from "../../shared/match/dev-report.ts";
import { CLIENT_FOLDER } from "../serve.ts";
import type { Workbench } from "./workbench.ts";

/** This file is built into dist/cli, beside dist/kit. */
const PAGE_FOLDER = fileURLToPath(new URL("../kit/dev/", import.meta.url));
const REFRESH_MS = 200;

const PAGE = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="color-scheme" content="dark" />
    <title>Game Night</title>
    <link rel="icon" href="/dev/icon.svg" />
    <link rel="stylesheet" href="/dev/page.css" />
    <script type="module" src="/dev/page.js"></script>
  </head>
  <body></body>
</html>`;
const PAGE_POLICY = "default-src 'self'; frame-ancestors 'none'";

/** All that is added to the players' page. It lets the dev page at a frame before the frame's own code. */
const FRAME_SCRIPT = `frameElement?.dispatchEvent(new Event("opening"));`;

const count = z.int().check(z.minimum(0));
const Deal = z.partial(
  z.object({
    phones: count,
    bots: count,
    mode: z.string(),
    options: z.record(z.string(), z.string()),
  }),
);
const Thrown = z.object({ code: z.string(), message: z.string(), stack: z.string() });

/** The dev page and its routes, in front of the players' pages for the latest build. */
export class DevPages {
  private readonly own = Router();
  private game: RequestHandler | undefined;
  private readonly listeners = new Set<Response>();
  private told = "";

  readonly handler: RequestHandler = (request, response, next) =>
    this.own(request, response, (error?: unknown) =>
      error || !this.game ? next(error) : void this.game(request, response, next),
    );

  open(bench: Workbench): void {
    this.own
      .get("/", (request, response, next) => {
        if (request.get("Sec-Fetch-Dest") === "iframe") next();
        else response.set("Content-Security-Policy", PAGE_POLICY).send(PAGE);
      })
      .use("/dev", securityHeaders, express.static(PAGE_FOLDER), express.json({ limit: "1mb" }))
      .get("/dev/frame.js", (_request, response) => void response.type("js").send(FRAME_SCRIPT))
      .get("/dev/reports", (_request, response) => this.listen(response, bench.report))
      .post(
        "/dev/deal",
        obey(Deal, (it) => bench.deal(it)),
      )
      .post(
        "/dev/rewind",
        obey(z.object({ entries: count }), (it) => bench.rewind(it)),
      )
      .post(
        "/dev/pause",
        obey(z.object({ on: z.boolean() }), (it) => bench.pause(it)),
      )
      .post(
        "/dev/thrown",
        obey(Thrown, (it) => {
          if (it.code === bench.report.table?.screen.code) bench.noteThrow(it);
        }),
      );
    const refresh = async (): Promise<void> => {
      if (this.listeners.size > 0) await bench.refresh();
      setTimeout(() => void refresh(), REFRESH_MS);
    };
    void refresh();
  }

  serveGame(listing: PageListing): void {
    this.game = builtClient(CLIENT_FOLDER, [listing], `<script src="/dev/frame.js"></script>`);
  }

  tell(report: Report): void {
    const event = eventOf(report);
    if (event !== this.told) for (const listener of this.listeners) listener.write(event);
    this.told = event;
  }

  private listen(response: Response, report: Report): void {
    response.type("text/event-stream").set("Cache-Control", "no-store");
    response.write(`retry: 500\n${eventOf(report)}`);
    this.listeners.add(response);
    response.on("close", () => this.listeners.delete(response));
  }
}

function eventOf(report: Report): string {
  return `data: ${JSON.stringify(report)}\n\n`;
}

/** Only JSON is read, which no other site's page can send here. */
function obey<Order>(
  shape: z.ZodMiniType<Order>,
  run: (order: Order) => Promise<void> | void,
): RequestHandler {
  return async (request, response) => {
    const { success, data } = shape.safeParse(request.body);
    if (success) await run(data);
    response.sendStatus(success ? 204 : 400);
  };
}
