/** Made by `scripts/games-plugin.ts`, from the games' manifests. */
declare module "virtual:games" {
  const gathered: import("./catalog.ts").Gathered;
  export default gathered;
}
