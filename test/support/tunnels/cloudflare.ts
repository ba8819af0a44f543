/** Puts the stand-in first on the PATH as `cloudflared`. */
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { findProgram } from "../daemon.ts";
import { Shim } from "./shim.ts";

const STAND_IN = fileURLToPath(new URL("./stand-in.ts", import.meta.url));

type Mood = "well" | "offline" | "rationed" | "lost" | "full";

export class Cloudflare extends Shim {
  readonly variables = {
    PATH: this.path,
    STAND_IN: this.folder,
    NODE_EXTRA_CA_CERTS: join(this.folder, "cert.pem"),
  };

  constructor() {
    super("cloudflared", [process.execPath, "--import", import.meta.resolve("tsx"), STAND_IN]);
    const call = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1
      -subj /CN=edge -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem`;
    const options = { cwd: this.folder, stdio: "ignore" } as const;
    execFileSync(findProgram("openssl", "openssl"), call.split(/\s+/), options);
    this.setMood("well");
  }

  setMood(mood: Mood): void {
    writeFileSync(join(this.folder, "mood"), mood);
  }

  /** The one that is running logs it, too. */
  turn(mood: Mood): void {
    this.setMood(mood);
    this.signalLatest("SIGUSR2");
  }
}
