import { useLayoutEffect } from "preact/hooks";

/** For styles that the whole page takes on while a part is shown. */
export function useRootClass(name: string): void {
  useLayoutEffect(() => {
    document.documentElement.classList.add(name);
    return () => document.documentElement.classList.remove(name);
  }, [name]);
}
