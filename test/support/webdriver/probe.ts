/** WebDriver can neither run a script before a page's own nor hear its errors, so the server helps. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type * as Queries from "@testing-library/dom";
import { Router, text, type RequestHandler } from "express";

declare const TestingLibraryDom: typeof Queries;

const QUERIES = readFileSync(
  createRequire(import.meta.url).resolve(
    "@testing-library/dom/dist/@testing-library/dom.umd.min.js",
  ),
  "utf8",
);

const FAULTY = `new Image().src = "data:,"; Promise.reject(Error("Rejected")); throw Error("Thrown");`;

/** Serves the pages with a script at their top, which runs the prelude and reports each fault. */
export function probed(pages: RequestHandler, faults: string[], prelude = ""): RequestHandler {
  // tsx wraps named functions in `__name`.
  const script = [
    "var __name = (it) => it",
    QUERIES,
    findByRole.toString(),
    `(${reportFaults.toString()})()`,
    prelude,
  ].join(";\n");
  return Router()
    .get("/probe.js", (_request, response) => void response.type("js").send(script))
    .get("/faulty.js", (_request, response) => void response.type("js").send(FAULTY))
    .post("/probe", text(), (request, response) => {
      faults.push(String(request.body));
      response.end();
    })
    .use((_request, response, next) => {
      const send = response.send.bind(response);
      response.send = (page: string) =>
        send(page.replace("<script", '<script src="/probe.js"></script><script'));
      next();
    }, pages);
}

function reportFaults(): void {
  const report = (...parts: unknown[]) => {
    if ("isLeaving" in window) return;
    const told = parts.map((it) => (it instanceof Error ? `${String(it)}\n${it.stack}` : it));
    navigator.sendBeacon("/probe", told.join(" "));
  };
  addEventListener("error", ({ error, message }) => {
    // Nothing was thrown: a size is only reported a frame later.
    if (!message.startsWith("ResizeObserver loop")) report(error ?? message);
  });
  addEventListener("unhandledrejection", (event) => report(event.reason));
  addEventListener("securitypolicyviolation", (event) =>
    report(event.violatedDirective, event.blockedURI, event.sourceFile),
  );
  console.error = report;
}

function findByRole(role: string, name: string | null): Element | null {
  const { queryAllByRole, queryAllByText } = TestingLibraryDom;
  // A summary has no role.
  const found =
    role === "summary"
      ? queryAllByText(document.body, name ?? "")
      : queryAllByRole(document.body, role, {
          // Its own test of what is hidden is slow.
          hidden: true,
          name: name === null ? undefined : (it) => it.replace(/[\u2066-\u2069]/g, "") === name,
        });
  const isOff = (it: Element) => it.matches(":disabled, [aria-disabled=true]");
  const shown = found.find((it) => it.getClientRects().length > 0 && !isOff(it));
  // What is behind one of the lobby's tabs is there at the next look.
  const panel = found[0]?.closest("[role=tabpanel]:not(.open)");
  if (!shown) document.getElementById(panel?.getAttribute("aria-labelledby") ?? "")?.click();
  return shown ?? null;
}
