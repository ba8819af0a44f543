import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:net";
import type { ServingCommand } from "../support/command.ts";
import { freePort } from "../support/daemon.ts";
import { useNginx } from "../support/nginx.ts";
import {
  ADA,
  assertToldApart,
  Caller,
  friendsUrl,
  useCommands,
  warning,
} from "../support/tunnels/callers.ts";
import type { Shim } from "../support/tunnels/shim.ts";
import { Sshd } from "../support/tunnels/sshd.ts";
import { until } from "../support/until.ts";

describe("Sharing through a real sshd", () => {
  const serve = useCommands();
  let sshd: Sshd;
  let port: number;
  before(() => (sshd = new Sshd()).start());
  beforeEach(async () => void (port = await freePort()));
  after(() => sshd.remove());

  function share(ssh: Shim, variables = {}): Promise<ServingCommand> {
    const usual = { SHARE: sshd.url(), SHARE_PORT: String(port), WRONG_CODES_PER_MINUTE: "2" };
    return serve({ ...usual, PATH: ssh.path, ...variables });
  }

  it("lets friends join at the host that the config names, and ends with the server", async () => {
    const ssh = sshd.client({ more: "LogLevel QUIET\nClearAllForwardings yes" });
    const server = await share(ssh, { SHARE: sshd.url("mine") });
    const url = await friendsUrl(server);
    assert.equal(url, `http://127.0.0.1:${port}/`);
    const { code } = await new Caller(server.url).createParty();
    const friend = new Caller(url, "127.0.0.2");
    assert.equal((await friend.join(code, "Bo")).address.url, url);
    assert.equal((await friend.call("api/parties", ADA)).status, 403);
    assert.equal((await friend.call("metrics")).status, 404);

    const { exitCode, stderr } = await server.stop();
    assert.deepEqual([exitCode, stderr, ssh.isRunning], [0, "", false]);
  });

  it("tells guests apart when they all come at once, beside the config's own forwarding", async () => {
    const [otherPort, otherTarget] = [await freePort(), await freePort()];
    const other = createServer((socket) => socket.resume().end("HTTP/1.1 204 \r\n\r\n"));
    await once(other.listen(otherTarget, "127.0.0.1").unref(), "listening");
    const ssh = sshd.client({ more: `RemoteForward ${otherPort} 127.0.0.1:${otherTarget}` });
    const server = await share(ssh, { SHARE_PORT: "0" });
    const url = await friendsUrl(server);
    const { code } = await new Caller(server.url).createParty();
    const guesser = new Caller(url, "127.0.0.2");
    await assertToldApart(code, guesser, new Caller(url, "127.0.0.3"));

    const bystander = new Caller(`http://127.0.0.1:${otherPort}/`, "127.0.0.2");
    const guests = Array.from({ length: 40 }, (_, at) => new Caller(url, `127.0.1.${at + 1}`));
    const tries = guests.map((guest) =>
      Promise.all([guesser.guess(code), bystander.guess(code), guest.guess(code)]),
    );
    for (const statuses of await Promise.all(tries)) assert.deepEqual(statuses, [429, 204, 200]);
    other.close();
  });

  it("comes back at the same address, and ends when the server is killed", async () => {
    const ssh = sshd.client();
    const server = await share(ssh, { SHARE_CREATE: "on" });
    const url = await friendsUrl(server);
    ssh.signalLatest("SIGKILL");
    await warning(server, /^ssh has no tunnel to 127\.0\.0\.1/);
    await until(() => server.printed.stdout.includes("back, at the same address"));
    await new Caller(url, "127.0.0.2").createParty();

    assert.ok(ssh.isRunning);
    await server.stop("SIGKILL");
    await until(() => !ssh.isRunning);
  });

  it("names GatewayPorts when the port is open only to the far end itself", async () => {
    const server = await share(sshd.client(), { SHARE: sshd.url("127.0.0.9") });
    await warning(server, new RegExp(`^No socket .*"GatewayPorts .* open port ${port} .*\n$`));
    assert.doesNotMatch(server.printed.stdout, /For your friends/);
  });

  it("names SHARE_PORT when that is taken, and gets it once it is free", async () => {
    const squatter = createServer().listen(port, "127.0.0.1").unref();
    await once(squatter, "listening");
    const server = await share(sshd.client());
    await warning(
      server,
      new RegExp(`^127\\.0\\.0\\.1 would not open port ${port}\\. Set SHARE_PORT`),
    );
    squatter.close();
    await friendsUrl(server);
  });

  it("asks for no password and no trust, but says what to do", async () => {
    const stranger = await share(sshd.client({ key: "stranger" }));
    await warning(stranger, /^127\.0\.0\.1 did not let ssh in\. Make "ssh -p \d+ .*\n$/);
    const wary = await share(sshd.client({ more: "UserKnownHostsFile /dev/null" }));
    await warning(wary, /^ssh does not trust the key of 127\.0\.0\.1\. Run "ssh -p \d+ .*\n$/);
  });

  describe("with nginx in front", () => {
    const nginx = useNginx();
    const behindNginx = () => ({ PUBLIC_URL: nginx.url, NODE_EXTRA_CA_CERTS: nginx.certificate });

    it("gives out PUBLIC_URL once it works, and believes that proxy alone", async () => {
      await nginx.start([port]);
      const server = await share(sshd.client(), behindNginx());
      assert.equal(await friendsUrl(server), nginx.url);
      const { code } = await new Caller(server.url).createParty();
      const guest = new Caller(nginx.url, "127.0.0.3", nginx.certificate);
      await guest.join(code, "Bo");
      await assertToldApart(code, new Caller(nginx.url, "127.0.0.2", nginx.certificate), guest);
      await assertToldApart(code, new Caller(`http://127.0.0.1:${port}/`, "127.0.0.4"), guest);
    });

    it("does not give it out while it leads to another server", async () => {
      await nginx.start([(await serve()).port]);
      const server = await share(sshd.client(), behindNginx());
      await warning(server, new RegExp(`another server answered.* to 127\\.0\\.0\\.1:${port},`));
      assert.doesNotMatch(server.printed.stdout, /For your friends/);
    });
  });
});
