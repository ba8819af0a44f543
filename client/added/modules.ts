import libraries from "virtual:libraries";
import { lend, type ListedModule } from "../../shared/match/added-games.ts";
import { ROOT } from "../address.ts";

const sheets = new Map<string, Promise<unknown>>();

// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- only the caller knows the type
export async function importModule<Part>(listed: ListedModule): Promise<{ default: Part }> {
  await Promise.all(listed.libraries.map(borrow));
  // After the kit's own, so that the game's rules win.
  await Promise.all(listed.styles.map(addStyles));
  return (await import(/* @vite-ignore */ ROOT + listed.script)) as { default: Part };
}

async function borrow(name: string): Promise<void> {
  const load = libraries[name];
  if (!load) throw new Error(`The page has no ${name} to lend`);
  lend(name, await load());
}

function addStyles(address: string): Promise<unknown> {
  const loading =
    sheets.get(address) ??
    new Promise((resolve, reject) => {
      const link = Object.assign(document.createElement("link"), { rel: "stylesheet" });
      link.href = ROOT + address;
      link.addEventListener("load", resolve);
      link.addEventListener("error", () => {
        sheets.delete(address);
        link.remove();
        // In these words `loadCode` knows it for a failed download, and tries again.
        reject(new Error(`Unable to preload ${link.href}`));
      });
      document.head.append(link);
    });
  sheets.set(address, loading);
  return loading;
}
