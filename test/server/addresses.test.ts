import assert from "node:assert/strict";
import type { NetworkInterfaceInfo } from "node:os";
import { lanUrl, localUrl, publicAddress } from "../../server/addresses.ts";

const LAN = "http://192.168.1.7:2567/";

const boundTo = (address: string) => ({ address, port: 2567, family: "" });
const card = (address: string, details = {}) =>
  [{ address, family: "IPv4", internal: false, ...details }] as NetworkInterfaceInfo[];

describe("Addresses", () => {
  it("names this computer as localhost, unless the server is bound elsewhere", () => {
    for (const address of ["::", "0.0.0.0", "127.0.0.1"]) {
      assert.equal(localUrl(boundTo(address)), "http://localhost:2567/");
    }
    assert.equal(localUrl(boundTo("::1")), "http://[::1]:2567/");
    assert.equal(localUrl(boundTo("192.168.1.7")), LAN);
  });

  it("picks the network card that a phone can reach", () => {
    const interfaces = {
      lo: card("127.0.0.1", { internal: true }),
      docker0: card("172.17.0.1"),
      eth0: card("169.254.3.3"),
      wlan0: [...card("fe80::1", { family: "IPv6" }), ...card("192.168.1.7")],
    };
    assert.equal(lanUrl(boundTo("::"), interfaces), LAN);
  });

  it("passes over the virtual switch of a Windows laptop", () => {
    const interfaces = { "vEthernet (WSL)": card("172.20.0.1"), "Wi-Fi": card("192.168.1.7") };
    assert.equal(lanUrl(boundTo("0.0.0.0"), interfaces), LAN);
  });

  it("has no address on the network when bound to loopback, or offline", () => {
    assert.equal(lanUrl(boundTo("127.0.0.1"), { wlan0: card("192.168.1.7") }), undefined);
    assert.equal(lanUrl(boundTo("::"), {}), undefined);
  });

  it("keeps to the one address that the server is bound to", () => {
    assert.equal(lanUrl(boundTo("192.168.1.7"), { eth0: card("10.0.0.2") }), LAN);
  });

  it("gives a host who opened localhost the address on the network", () => {
    for (const host of ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"]) {
      const address = publicAddress(`http://${host}:2567/`, { lan: LAN });
      assert.deepEqual(address, { url: LAN, reach: "network" });
    }
  });

  it("keeps any other address, and says how far it reaches", () => {
    const reaches = {
      "http://10.1.2.3/": "network",
      "http://[fd00::2]/": "network",
      "http://laptop/": "network",
      "http://laptop.local/": "network",
      "http://203.0.113.9/": "anywhere",
      "https://games.example/": "anywhere",
    };
    for (const [url, reach] of Object.entries(reaches)) {
      assert.deepEqual(publicAddress(url, { lan: LAN }), { url, reach });
    }
  });

  it("puts a configured address before all others", () => {
    const configured = "https://games.example/night/";
    const address = publicAddress("http://localhost/", { configured, lan: LAN });
    assert.deepEqual(address, { url: configured, reach: "anywhere" });
  });
});
