import assert from "node:assert/strict";
import { findLan, localUrl, publicAddress } from "../../server/addresses.ts";
import { interfacesOf, MACHINES } from "../support/machines.ts";

const LAN = "http://192.168.1.7:2567/";

const boundTo = (address: string) => ({ address, port: 2567, family: "" });

describe("Addresses", () => {
  it("names this computer as localhost, unless the server is bound elsewhere", () => {
    for (const address of ["::", "0.0.0.0", "127.0.0.1"]) {
      assert.equal(localUrl(boundTo(address)), "http://localhost:2567/");
    }
    assert.equal(localUrl(boundTo("::1")), "http://[::1]:2567/");
    assert.equal(localUrl(boundTo("192.168.1.7")), LAN);
  });

  describe("the one that a phone can reach, in whichever order they are listed", () => {
    for (const [machine, { cards, enclosure, reached }] of Object.entries(MACHINES)) {
      it(`is ${reached ?? "none"} for ${machine}`, () => {
        for (const listed of [cards, cards.toReversed()]) {
          const { url } = findLan(boundTo("::"), enclosure, interfacesOf(listed));
          assert.equal(url, reached && `http://${reached}:2567/`);
        }
      });
    }
  });

  it("has no address on the network when bound to loopback, or offline", () => {
    assert.equal(
      findLan(boundTo("127.0.0.1"), undefined, interfacesOf(["wlan0 192.168.1.7/24"])).url,
      undefined,
    );
    assert.equal(findLan(boundTo("::"), undefined, {}).url, undefined);
  });

  it("keeps to the one address that the server is bound to", () => {
    const interfaces = interfacesOf(["eth0 10.0.0.2/24"]);
    assert.deepEqual(findLan(boundTo("192.168.1.7"), undefined, interfaces), { url: LAN });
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
      "http://100.101.5.9/": "network",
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
