/** A real sshd on loopback, and the real ssh with a config of its own. Neither reads ~/.ssh. */
import { readFileSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { Daemon, findProgram, freePort } from "../daemon.ts";
import { Shim } from "./shim.ts";

/** Not `nobody`, whom sshd takes for a locked account wherever systemd is installed. */
const IN_PLACE_OF_ROOT = { name: "daemon", id: 1 };
/** Whom it runs as, and so the only one that it can let in. */
const USER = process.getuid?.() === 0 ? IN_PLACE_OF_ROOT.name : userInfo().username;

export class Sshd {
  private readonly daemon = new Daemon("SIGTERM", IN_PLACE_OF_ROOT.id);
  private port = 0;

  /** With `GatewayPorts no`, as it is by default, whatever is forwarded stays on 127.0.0.1. */
  async start(): Promise<void> {
    this.port = await freePort();
    const keygen = findProgram("ssh-keygen", "openssh-client");
    for (const key of ["host", "guest", "stranger"]) {
      await this.daemon.run(keygen, ["-q", "-t", "ed25519", "-N", "", "-f", key]);
    }
    const config = `
      AddressFamily inet
      ListenAddress 127.0.0.1:${this.port}
      ListenAddress 127.0.0.9:${this.port}
      HostKey ${this.file("host")}
      AuthorizedKeysFile ${this.file("guest.pub")}
      PidFile none
      StrictModes no
      UsePAM no
      PermitUserRC no
      GatewayPorts no`;
    writeFileSync(this.file("sshd_config"), config);
    writeFileSync(this.file("known"), `sshd ${readFileSync(this.file("host.pub"), "utf8")}`);
    const program = findProgram("sshd", "openssh-server", ["/usr/sbin"]);
    const args = ["-D", "-e", "-f", this.file("sshd_config")];
    await this.daemon.start(program, args, /(Server listening[^]*){2}/);
  }

  /** The host `mine` is an alias for 127.0.0.1. */
  url(host = "127.0.0.1"): string {
    return `ssh://${USER}@${host}:${this.port}`;
  }

  /** @param more lines for its config, which come first and so prevail */
  client({ key = "guest", more = "" } = {}): Shim {
    const config = `${more}
      IdentityFile ${this.file(key)}
      IdentitiesOnly yes
      IdentityAgent none
      HostKeyAlias sshd
      UserKnownHostsFile ${this.file("known")}
      GlobalKnownHostsFile none
      UpdateHostKeys no
      Host mine
        HostName 127.0.0.1`;
    writeFileSync(this.file("ssh_config"), config);
    return new Shim("ssh", [findProgram("ssh", "openssh-client"), "-F", this.file("ssh_config")]);
  }

  remove(): Promise<void> {
    return this.daemon.remove();
  }

  private file(name: string): string {
    return join(this.daemon.folder, name);
  }
}
