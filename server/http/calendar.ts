/** A party as an iCalendar file, by RFC 5545. The library for that, ical-generator, has dropped Node.js 20. */
import type { Party } from "../../shared/party/party.ts";

const LINE_BYTES = 75;

export function calendarOf(party: Party, startsAt: number, link: string, now: number): string {
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Game Night//Party//EN",
    "BEGIN:VEVENT",
    `UID:${party.id}@game-night`,
    // By this a calendar moves the event that it has, in place of ignoring the new date.
    `SEQUENCE:${party.dateChanges ?? 0}`,
    `DTSTAMP:${inUtc(now)}`,
    `DTSTART:${inUtc(startsAt)}`,
    "DURATION:PT3H",
    `SUMMARY:${asText(party.theme)}`,
    `DESCRIPTION:${asText(link)}`,
    `URL:${link}`,
    "END:VEVENT",
    "END:VCALENDAR",
  ];
  return lines.map((line) => `${fold(line)}\r\n`).join("");
}

function inUtc(moment: number): string {
  return new Date(moment).toISOString().replace(/[-:]|\.\d+/g, "");
}

function asText(typed: string): string {
  return typed.replace(/[\\;,]/g, "\\$&").replace(/\r\n?|\n/g, "\\n");
}

/** A long line goes on after a break and a space, never in the middle of a character. */
function fold(line: string): string {
  let [folded, bytes] = ["", 0];
  for (const character of line) {
    const size = Buffer.byteLength(character);
    if (bytes + size > LINE_BYTES) [folded, bytes] = [`${folded}\r\n `, 1];
    [folded, bytes] = [folded + character, bytes + size];
  }
  return folded;
}
