/** The contract between a party's or a match's room and what runs it. */
import type { Schema } from "@colyseus/schema";
import type { Caller, Entry } from "../../shared/party/door.ts";
import type { Services } from "./services.ts";
import type { Lease } from "../store/ownership.ts";
import type { Connections } from "./connections.ts";
import type { InputQueue } from "./live/input-queue.ts";
import type { Jobs } from "./jobs.ts";
import type { Publisher } from "./publisher.ts";
import type { Requests } from "./requests.ts";
import type { Connection, Visitor } from "./visitor.ts";

/**
 * A room whose truth is in the store. It changes only in jobs, one at a time, and is published when
 * they are done, so nobody sees what has not been stored. It can stop at any moment: whoever comes
 * next revives it.
 */
export interface StoredRoom {
  /** A connection whose token is no member's is closed. */
  isMember(tokenHash: string): boolean;
  /** A job: takes in what another room has written to the store. */
  catchUp(): Promise<void>;
  /** A job: somebody has connected, and has not been shown anything yet. */
  welcome?(visitor: Visitor): void | Promise<void>;
  /** A job: somebody has left. */
  seeOff?(): void | Promise<void>;
  /** A job: answers somebody who has no connection yet. */
  answerKnock?(caller: Caller): Promise<Entry>;
  /** The last job: stores whatever is not stored yet. */
  flush?(): Promise<void>;
  /** After each job: works out what follows from it, such as who is here and whose time runs. */
  settle(): void;
  /** After one job or several: shows the outcome. */
  publish(): void;
}

/** Reads a room's content from the store, and puts the room together. */
export type OpenRoom = (parts: RoomParts) => Promise<StoredRoom>;

/** What every room is given to build on. */
export interface RoomParts {
  readonly services: Services;
  readonly lease: Lease;
  readonly jobs: Jobs;
  readonly connections: Connections;
  readonly requests: Requests;
  /** Makes `state` the one that clients are sent. */
  readonly makePublisher: (state: Schema) => Publisher;
  /** Has clients stream their inputs. */
  readonly goLive: () => LiveLink;
  /** Has the room catch up whenever there is news on a topic. */
  readonly followNews: (topic: string) => Promise<void>;
  /** `cleanUp` is called after the last job, even if the room never came to open. */
  readonly onClose: (cleanUp: () => void) => void;
}

export interface LiveLink {
  /** With no connection, it is empty. */
  inputsOf(connection: Connection | undefined): InputQueue;
  /** Sets the time that the next patch carries, by which clients draw between patches. */
  stampTime(): void;
}
