/** Made by `scripts/games-plugin.ts`, from the games' manifests. */
declare module "virtual:games" {
  const gathered: import("./catalog.ts").Gathered;
  export default gathered;
}

/** Made by `scripts/kit-plugin.ts`: what added games are lent, by the name that they import. */
declare module "virtual:libraries" {
  const libraries: Record<string, (() => Promise<object>) | undefined>;
  export default libraries;
}
