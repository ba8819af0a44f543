import assert from "node:assert/strict";
import { greeting } from "../../cli/greeting.ts";
import { findLan } from "../../server/addresses.ts";
import { interfacesOf, MACHINES } from "../support/machines.ts";

const QR_CODE = /[█▀▄]/;

function greetingOn(machine: string, publicUrl?: string, address = "::"): string {
  const { cards, enclosure } = MACHINES[machine] ?? assert.fail(machine);
  const lan = findLan({ address, port: 8080, family: "" }, enclosure, interfacesOf(cards));
  return greeting({ localUrl: "http://localhost:8080/", lan, publicUrl, enclosure });
}

describe("The greeting", () => {
  it("lists the other addresses by interface, and says how to choose one", () => {
    const said = greetingOn("Windows with VirtualBox");
    assert.match(said, /On this network +http:\/\/192\.168\.1\.7:8080\//);
    assert.match(said, QR_CODE);
    assert.match(said, /set PUBLIC_URL.*\n +http:\/\/192\.168\.56\.1:8080\/ +Ethernet 2\n$/);
  });

  for (const [machine, advice] of Object.entries({
    "a Docker container": /PUBLIC_URL to the computer's address.*:8080\//,
    "WSL 2 with NAT": /networkingMode=mirrored/,
    "an offline laptop with VirtualBox and Docker": /no network that a phone can reach/,
  })) {
    it(`gives advice in place of a useless QR code for ${machine}`, () => {
      const said = greetingOn(machine);
      assert.match(said, advice);
      assert.doesNotMatch(said, QR_CODE);
      assert.doesNotMatch(said, /On this network/);
    });
  }

  it("names the address and adds a hint, where it is in doubt", () => {
    const said = greetingOn("a container with host networking");
    assert.match(said, QR_CODE);
    assert.match(said, /192\.168\.1\.7:8080[^]*This is a container/);
    assert.match(greetingOn("WSL 2 with mirrored networking"), /port 8080.*Hyper-V firewall/);
  });

  it("has no advice for one address, or for a host who has chosen", () => {
    const chosen = greetingOn("a Docker container", "http://192.168.1.7:8080/");
    assert.match(chosen, QR_CODE);
    for (const said of [
      chosen,
      greetingOn("a Mac on an iPhone's hotspot"),
      greetingOn("a Docker container", undefined, "127.0.0.1"),
    ]) {
      assert.doesNotMatch(said, /phone/i);
    }
  });
});
