/** Loading and saving a pack. This and its parser are fetched when the host first asks for either. */
import { MAX_PAYLOAD_BYTES } from "../../../../shared/limits.ts";
import { hasCode, isRefused, type Refused } from "../../../../shared/refusal.ts";
import { download } from "../../../parts/download.ts";
import type { LocalMember } from "../../../net/local-member.ts";
import { parsePack, writePack } from "./pack-file.ts";
import { askAboutPrompts } from "./requests.ts";
import { refusePack, type Pack } from "./rows.ts";

const MOST_MEGABYTES = 1;
const PART_BYTES = MAX_PAYLOAD_BYTES / 2;

export interface Loaded {
  added: number;
  /** How many the party had already, or the file had twice. */
  repeated: number;
  titles: string[];
  /** Shown, in case it was meant as a title. */
  first: string;
}

export async function loadPack(
  host: LocalMember,
  gameId: string,
  file: Blob,
): Promise<Loaded | Refused> {
  const pack = await readPack(file);
  if (isRefused(pack)) return pack;
  const total = pack.prompts.length;
  let [from, added] = [0, 0];
  for (const prompts of inParts(pack)) {
    const reply = await askAboutPrompts(host, "load-pack", { gameId, prompts, from, total });
    if (isRefused(reply)) return withLine(reply, pack, from);
    from += prompts.length;
    added = reply?.added ?? 0;
  }
  return {
    added,
    repeated: total - added,
    titles: pack.titles,
    first: pack.prompts[0]?.text ?? "",
  };
}

export async function savePack(
  host: LocalMember,
  gameId: string,
  heading: string,
): Promise<Refused | undefined> {
  const reply = await askAboutPrompts(host, "save-pack", { gameId });
  if (isRefused(reply)) return reply;
  download(`${gameId}-prompts.csv`, "text/csv", writePack(heading, reply.prompts));
  return undefined;
}

async function readPack(file: Blob): Promise<Pack | Refused> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    return refusePack({ code: "pack-too-large", megabytes: MOST_MEGABYTES });
  }
  // Unlike `file.text()`, a reader heeds the byte-order mark of Excel's "Unicode Text".
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.addEventListener("loadend", resolve);
    reader.readAsText(file);
  });
  const { result } = reader;
  return typeof result === "string" ? parsePack(result) : refusePack({ code: "pack-unreadable" });
}

function inParts({ prompts }: Pack): string[][] {
  const parts: string[][] = [];
  let room = 0;
  for (const { text } of prompts) {
    const bytes = new TextEncoder().encode(`${JSON.stringify(text)},`).length;
    if (bytes > room) {
      parts.push([]);
      room = PART_BYTES;
    }
    parts.at(-1)?.push(text);
    room -= bytes;
  }
  return parts;
}

/** A part that is too large to send is one line. */
function withLine({ refusal: cause }: Refused, { prompts }: Pack, from: number): Refused {
  const at = hasCode(cause, "too-large") ? from : (cause as { at?: number }).at;
  const line = at === undefined ? undefined : prompts[at]?.line;
  return line ? refusePack({ code: "pack-line", line, cause }) : { refusal: cause };
}
