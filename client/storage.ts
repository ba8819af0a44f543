/** One JSON value in the browser's storage. Where that is blocked, it lasts as long as the page. */
export interface Note<Value> {
  read(): Value;
  write(value: Value): void;
}

/** A `browser` note is shared by all tabs. A `tab` note survives a reload, and nothing else. */
export function makeNote<Value>(scope: "browser" | "tab", name: string, blank: Value): Note<Value> {
  const key = `game-night:${name}`;
  const storage = (): Storage => (scope === "tab" ? sessionStorage : localStorage);
  let unsaved: Value | undefined;
  return {
    read() {
      try {
        return unsaved ?? (JSON.parse(storage().getItem(key) ?? "null") as Value | null) ?? blank;
      } catch {
        return blank;
      }
    },
    write(value) {
      try {
        storage().setItem(key, JSON.stringify(value));
        unsaved = undefined;
      } catch {
        unsaved = value;
      }
    },
  };
}
