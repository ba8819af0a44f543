// Plain JavaScript, because the test script reads it before anything is installed.
import { statSync } from "node:fs";
import { delimiter, join } from "node:path";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MACOS_APPS = ["Chromium", "Google Chrome", "Microsoft Edge"];
const WINDOWS_FOLDERS = ["LOCALAPPDATA", "PROGRAMFILES", "PROGRAMFILES(X86)"];
const WINDOWS_PROGRAMS = [
  "Chromium/Application/chrome.exe",
  "Google/Chrome/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

export const HOW_TO_GET_CHROMIUM =
  "Install Chromium (`sudo apt install chromium`) or Google Chrome, or set CHROMIUM_PATH to either.";

/**
 * The full path of a browser that Playwright can drive. A `CHROMIUM_PATH` is taken at its word.
 * @returns {string | undefined}
 */
export function findChromium() {
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  if (CHROMIUM_PATH) return CHROMIUM_PATH;
  const programFolders = WINDOWS_FOLDERS.flatMap((name) => process.env[name] ?? []);
  return [
    ...COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    ...MACOS_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...WINDOWS_PROGRAMS.flatMap((program) => programFolders.map((folder) => join(folder, program))),
  ].find(isFile);
}

/** @param {string} path */
function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
